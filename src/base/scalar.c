#include "base/scalar.h"

static const double PI = 3.14159265358979323846;
static const double LN2 = 0.69314718055994530942;

void gesso__sin_cos_degrees(double degrees, double *sine, double *cosine)
{
    double turn = fabs(degrees) < 360.0 ? degrees : fmod(degrees, 360.0);
    double quarters = floor(turn / 90.0 + 0.5);
    double x = (turn - quarters * 90.0) * (PI / 180.0);

    // Taylor's series, which at 45 degrees is exact to a double after these terms.
    double s = 1.0;
    double c = 1.0;
    for (int n = 16; n > 0; n -= 2) {
        s = 1.0 - s * (x * x / (double)(n * (n + 1)));
        c = 1.0 - c * (x * x / (double)(n * (n - 1)));
    }
    s *= x;

    const double sines[4] = {s, c, -s, -c};
    unsigned quadrant = (unsigned)(quarters + 8.0);
    *sine = sines[quadrant % 4];
    *cosine = sines[(quadrant + 1) % 4];
}

static double logarithm(double value)
{
    int exponent;
    double fraction = 2.0 * frexp(value, &exponent);
    double z = (fraction - 1.0) / (fraction + 1.0);
    double sum = 0.0;
    for (int n = 33; n > 0; n -= 2) {
        sum = sum * z * z + 1.0 / (double)n;
    }
    return 2.0 * z * sum + (double)(exponent - 1) * LN2;
}

static double exponential(double value)
{
    double doublings = floor(fmax(fmin(value, 800.0), -800.0) / LN2 + 0.5);
    double x = fmax(fmin(value - doublings * LN2, 1.0), -1.0);
    double sum = 1.0;
    for (int n = 14; n > 0; n--) {
        sum = 1.0 + sum * x / (double)n;
    }
    return ldexp(sum, (int)doublings);
}

double gesso__power(double base, double exponent)
{
    if (exponent == 0.0) {
        return 1.0;
    }
    if (exponent == 1.0 || base == 0.0) {
        return base;
    }
    return exponential(exponent * logarithm(base));
}
