#version 300 es
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 slope;
uniform mat3 rotation;
uniform vec3 scale;
uniform vec3 offset;
uniform vec2 size;
out float height;
out vec3 normal;

void main() {
  vec3 screen = rotation * (position * scale) + offset;
  gl_Position = vec4(2.0 * screen.x / size.x, -2.0 * screen.y / size.y, -screen.z / (size.x + size.y), 1.0);
  height = (position.z + 1.0) / 2.0;
  normal = rotation * (vec3(-slope, 1.0) / scale) * scale.z;
}
