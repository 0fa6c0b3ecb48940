#include "unity/rotation.h"

#include <math.h>

// As atan2(), whose last bits differ between platforms. sqrt() is exact on all of them.
static double angle_degrees(double y, double x)
{
    const double degrees_a_radian = 57.295779513082320877;
    double across = fabs(x);
    double up = fabs(y);
    if (across == 0.0 && up == 0.0) {
        return 0.0;
    }
    // Halving the angle three times brings its tangent under 0.1, where nine terms of the series are enough.
    double tangent = up > across ? across / up : up / across;
    for (int i = 0; i < 3; i++) {
        tangent /= 1.0 + sqrt(1.0 + tangent * tangent);
    }
    double sum = 0.0;
    for (int odd = 17; odd > 0; odd -= 2) {
        sum = 1.0 / odd - tangent * tangent * sum;
    }
    double angle = 8.0 * tangent * sum * degrees_a_radian;
    angle = up > across ? 90.0 - angle : angle;
    angle = x < 0.0 ? 180.0 - angle : angle;
    return y < 0.0 ? -angle : angle;
}

gesso_vec3 gesso__unity_euler_degrees(const float quaternion[4])
{
    double x = quaternion[0];
    double y = quaternion[1];
    double z = quaternion[2];
    double w = quaternion[3];
    // Entries of the matrix Ry Rx Rz, all multiplied by the squared length, which no angle depends on.
    double sin_x = 2.0 * (w * x - y * z);
    double cos_x_sin_z = 2.0 * (x * y + w * z);
    double cos_x_cos_z = w * w - x * x + y * y - z * z;
    double cos_x = sqrt(cos_x_sin_z * cos_x_sin_z + cos_x_cos_z * cos_x_cos_z);
    if (cos_x < 1e-6 * fabs(sin_x)) {
        // Facing straight up or down, y and z turn about one axis: y takes all of it.
        double about_y = angle_degrees(2.0 * (w * y - x * z), w * w + x * x - y * y - z * z);
        return (gesso_vec3){sin_x < 0.0 ? -90.0F : 90.0F, (float)about_y, 0.0F};
    }
    return (gesso_vec3){(float)angle_degrees(sin_x, cos_x),
                        (float)angle_degrees(2.0 * (x * z + w * y), w * w - x * x - y * y + z * z),
                        (float)angle_degrees(cos_x_sin_z, cos_x_cos_z)};
}
