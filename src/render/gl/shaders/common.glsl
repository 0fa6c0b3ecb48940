// What every shader starts with. programs.c puts the version and the features before it.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp usampler2D;
precision highp sampler2DArray;

const int MODE_LINEAR = 1; // The list's colour space.
const int MODE_SHAPES = 2; // Drawing coverage layers.
const int MODE_COPY_IN = 4; // Converting: start the working copy as the host's pixels,
const int MODE_COPY_OUT = 8; // or finish one that was.
uniform int u_mode;

float sat(float value)
{
    return clamp(value, 0.0, 1.0);
}

vec3 decode(vec3 color)
{
    return mix(color / 12.92, pow((max(color, 0.0) + 0.055) / 1.055, vec3(2.4)), greaterThan(color, vec3(0.04045)));
}

vec3 encode(vec3 color)
{
    return mix(color * 12.92, 1.055 * pow(max(color, 1e-6), vec3(1.0 / 2.4)) - 0.055, greaterThan(color, vec3(0.0031308)));
}

vec3 straight(vec4 color)
{
    return color.a > 0.0 ? color.rgb / color.a : vec3(0.0);
}
