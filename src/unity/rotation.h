// Unity saves a rotation as a quaternion, and a node has angles.
#ifndef GESSO_UNITY_ROTATION_H
#define GESSO_UNITY_ROTATION_H

#include <gesso/base.h>

// Degrees about z, then x, then y. The quaternion is x, y, z, w, of any length; all zeros is no rotation.
gesso_vec3 gesso__unity_euler_degrees(const float quaternion[4]);

#endif
