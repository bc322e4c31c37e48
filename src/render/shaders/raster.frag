#version 300 es
precision highp float;
uniform sampler2D pixels;
in vec2 place;
out vec4 colour;

void main() {
  colour = vec4(texture(pixels, place).rgb, 1.0);
}
