#version 300 es
precision mediump float;
in vec3 tint;
out vec4 colour;

void main() {
  if (length(gl_PointCoord - 0.5) > 0.5) discard;
  colour = vec4(tint * 0.7, 0.7);
}
