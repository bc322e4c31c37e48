#version 300 es
precision highp float;
uniform vec3 colours[14];
uniform float gamma;
in float height;
in vec3 normal;
out vec4 colour;

void main() {
  float level = min(pow(max(height, 0.0), gamma) * 14.0, 13.999);
  vec3 base = mix(colours[int(level)], colours[min(int(level) + 1, 13)], 0.5 * fract(level));
  // A contour line one pixel wide, wherever the level passes a whole number.
  float distance = abs(fract(level + 0.5) - 0.5) / max(fwidth(level), 1e-4);
  float line = level > 0.5 && level < 13.5 ? 1.0 - smoothstep(0.3, 1.1, distance) : 0.0;
  vec3 facing = normalize(normal) * (normal.z < 0.0 ? -1.0 : 1.0);
  float light = max(dot(facing, normalize(vec3(-0.45, -0.6, 0.66))), 0.0);
  float underside = gl_FrontFacing ? 1.0 : 0.93;
  colour = vec4(base * (0.8 + 0.23 * light) * underside * (1.0 - 0.1 * line) + 0.06 * pow(light, 24.0), 1.0);
}
