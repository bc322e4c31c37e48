#version 300 es
uniform mat3 rotation;
uniform vec3 scale;
uniform vec3 offset;
uniform vec2 size;
out vec2 place;

void main() {
  place = vec2(gl_VertexID % 2, gl_VertexID / 2);
  vec3 screen = rotation * (vec3(place.x, 1.0 - place.y, 0.0) * scale) + offset;
  gl_Position = vec4(2.0 * screen.x / size.x, -2.0 * screen.y / size.y, 0.0, 1.0);
}
