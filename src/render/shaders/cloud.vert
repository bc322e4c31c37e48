#version 300 es
layout(location = 0) in vec3 position;
layout(location = 1) in float group;
uniform mat3 rotation;
uniform vec3 scale;
uniform vec3 offset;
uniform vec2 size;
uniform vec3 colours[14];
uniform float diameter;
out vec3 tint;

void main() {
  vec3 screen = rotation * (position * scale) + offset;
  float depth = screen.z / (abs(screen.z) + size.x + size.y);
  gl_Position = vec4(2.0 * screen.x / size.x, -2.0 * screen.y / size.y, -depth, 1.0);
  gl_PointSize = diameter;
  tint = colours[int(group)];
}
