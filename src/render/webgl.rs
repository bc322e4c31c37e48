//! Surfaces, big clouds and photographs, in WebGL2. The geometry is uploaded once; a frame only sets the camera.

use js_sys::{Float32Array, Uint16Array};
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlContextAttributes, WebGlProgram};

use crate::platform::size::fit_canvas;
use crate::scene::Vector;
use crate::scene::camera::Projection;
use crate::scene::paint::{Ink, LEVELS, Palette};
use crate::scene::relief::{CELLS, Relief};
use crate::scene::shape::{Bulk, Cloud, Raster};

const MOST_WHILE_MOVING: i32 = 30_000;

pub struct BulkLayer {
    canvas: HtmlCanvasElement,
    gl: Gl,
    surface: WebGlProgram,
    cloud: WebGlProgram,
    raster: WebGlProgram,
    /// What the buffers hold, and how many indices or points that is.
    uploaded: Option<(Bulk, i32)>,
}

impl BulkLayer {
    /// `None` without WebGL2, or while the context is lost.
    pub fn new(canvas: &HtmlCanvasElement) -> Option<Self> {
        let options = WebGlContextAttributes::new();
        // Exports read the canvas long after it was drawn.
        options.set_preserve_drawing_buffer(true);
        let gl: Gl = canvas.get_context_with_context_options("webgl2", &options).ok()??.dyn_into().ok()?;
        let surface = program(&gl, include_str!("shaders/surface.vert"), include_str!("shaders/surface.frag"))?;
        let cloud = program(&gl, include_str!("shaders/cloud.vert"), include_str!("shaders/cloud.frag"))?;
        let raster = program(&gl, include_str!("shaders/raster.vert"), include_str!("shaders/raster.frag"))?;
        gl.bind_texture(Gl::TEXTURE_2D, gl.create_texture().as_ref());
        gl.pixel_storei(Gl::UNPACK_ALIGNMENT, 1);
        for target in [Gl::ARRAY_BUFFER, Gl::ELEMENT_ARRAY_BUFFER] {
            gl.bind_buffer(target, gl.create_buffer().as_ref());
        }
        gl.enable(Gl::DEPTH_TEST);
        gl.depth_func(Gl::LEQUAL);
        gl.enable(Gl::BLEND);
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        Some(Self { canvas: canvas.clone(), gl, surface, cloud, raster, uploaded: None })
    }

    /// Says whether some of a cloud was left out, as it is while the camera moves.
    pub fn draw(&mut self, bulk: &Bulk, projection: &Projection, palette: &Palette, is_moving: bool) -> bool {
        let count = match &self.uploaded {
            Some((uploaded, count)) if uploaded == bulk => *count,
            _ => self.upload(bulk),
        };
        self.uploaded = Some((bulk.clone(), count));
        let (gl, density) = (&self.gl, fit_canvas(&self.canvas, projection.size));
        gl.viewport(0, 0, self.canvas.width() as i32, self.canvas.height() as i32);
        gl.clear(Gl::COLOR_BUFFER_BIT | Gl::DEPTH_BUFFER_BIT);
        match bulk {
            Bulk::Surface(relief) => {
                self.aim(&self.surface, projection, relief.0.centre.push(0.0), relief.0.half.push(1.0));
                self.colour(&self.surface, palette, Ink::Level);
                gl.uniform1f(gl.get_uniform_location(&self.surface, "gamma").as_ref(), relief.0.gamma() as f32);
                gl.draw_elements_with_i32(Gl::TRIANGLES, count, Gl::UNSIGNED_SHORT, 0);
                false
            }
            Bulk::Raster(raster) => {
                self.aim(
                    &self.raster,
                    projection,
                    Vector::zeros(),
                    Vector::new(raster.0.size[0] as f64, raster.0.size[1] as f64, 1.0),
                );
                gl.draw_arrays(Gl::TRIANGLE_STRIP, 0, count);
                false
            }
            Bulk::Cloud(cloud) => {
                self.aim(&self.cloud, projection, Vector::zeros(), Vector::repeat(cloud.0.radius));
                self.colour(&self.cloud, palette, |class| cloud.0.inks[class % cloud.0.inks.len()]);
                let diameter = (300.0 / f64::from(count).sqrt()).clamp(1.5, 5.0) * density;
                gl.uniform1f(gl.get_uniform_location(&self.cloud, "diameter").as_ref(), diameter as f32);
                let drawn = if is_moving { count.min(MOST_WHILE_MOVING) } else { count };
                gl.draw_arrays(Gl::POINTS, 0, drawn);
                drawn < count
            }
        }
    }

    /// Vertices are stored from −1 to 1 about `centre`, where 32-bit floats are precise enough.
    fn aim(&self, program: &WebGlProgram, projection: &Projection, centre: Vector, half: Vector) {
        let gl = &self.gl;
        let location = |name: &str| gl.get_uniform_location(program, name);
        gl.use_program(Some(program));
        gl.uniform_matrix3fv_with_f32_array(
            location("rotation").as_ref(),
            false,
            projection.rotation.cast().as_slice(),
        );
        gl.uniform2fv_with_f32_array(location("size").as_ref(), projection.size.cast().as_slice());
        let offset = projection.screen_from_world(centre) - (projection.size / 2.0).push(0.0);
        for (name, value) in [("scale", projection.scale.component_mul(&half)), ("offset", offset)] {
            gl.uniform3fv_with_f32_array(location(name).as_ref(), value.cast().as_slice());
        }
    }

    fn colour(&self, program: &WebGlProgram, palette: &Palette, ink: impl Fn(usize) -> Ink) {
        let channels = (0..LEVELS).flat_map(|index| palette.rgb(ink(index))).map(|channel| f32::from(channel) / 255.0);
        self.gl.uniform3fv_with_f32_array(
            self.gl.get_uniform_location(program, "colours").as_ref(),
            &channels.collect::<Vec<_>>(),
        );
    }

    /// Its four corners need no buffer.
    fn upload_pixels(&self, raster: &Raster) -> i32 {
        let (gl, [width, height]) = (&self.gl, raster.size.map(|side| side as i32));
        gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_u8_array(
            Gl::TEXTURE_2D,
            0,
            Gl::RGB8 as i32,
            width,
            height,
            0,
            Gl::RGB,
            Gl::UNSIGNED_BYTE,
            Some(&raster.rgb),
        )
        .ok();
        for (setting, value) in [
            (Gl::TEXTURE_MIN_FILTER, Gl::LINEAR),
            (Gl::TEXTURE_WRAP_S, Gl::CLAMP_TO_EDGE),
            (Gl::TEXTURE_WRAP_T, Gl::CLAMP_TO_EDGE),
        ] {
            gl.tex_parameteri(Gl::TEXTURE_2D, setting, value as i32);
        }
        (0..2).for_each(|location| gl.disable_vertex_attrib_array(location));
        4
    }

    fn upload(&self, bulk: &Bulk) -> i32 {
        let (vertices, extras, count) = match bulk {
            Bulk::Surface(relief) => {
                let indices = surface_indices(&relief.0);
                self.gl.buffer_data_with_array_buffer_view(
                    Gl::ELEMENT_ARRAY_BUFFER,
                    &Uint16Array::from(&indices[..]),
                    Gl::STATIC_DRAW,
                );
                (surface_vertices(&relief.0), 2, indices.len())
            }
            Bulk::Raster(raster) => return self.upload_pixels(&raster.0),
            Bulk::Cloud(cloud) => (cloud_vertices(&cloud.0), 1, cloud.0.points.len()),
        };
        self.gl.buffer_data_with_array_buffer_view(
            Gl::ARRAY_BUFFER,
            &Float32Array::from(&vertices[..]),
            Gl::STATIC_DRAW,
        );
        for (location, size, offset) in [(0, 3, 0), (1, extras, 12)] {
            self.gl.enable_vertex_attrib_array(location);
            self.gl.vertex_attrib_pointer_with_i32(location, size, Gl::FLOAT, false, 4 * (3 + extras), offset);
        }
        count as i32
    }
}

fn program(gl: &Gl, vertex: &str, fragment: &str) -> Option<WebGlProgram> {
    let program = gl.create_program()?;
    for (kind, source) in [(Gl::VERTEX_SHADER, vertex), (Gl::FRAGMENT_SHADER, fragment)] {
        let shader = gl.create_shader(kind)?;
        gl.shader_source(&shader, source);
        gl.compile_shader(&shader);
        gl.attach_shader(&program, &shader);
    }
    gl.link_program(&program);
    gl.get_program_parameter(&program, Gl::LINK_STATUS).is_truthy().then_some(program)
}

/// Position, then the slope along x and y.
fn surface_vertices(relief: &Relief) -> Vec<f32> {
    let spacing = 2.0 / CELLS as f32;
    let vertex = |column: usize, row: usize| {
        let here = relief.heights[row * (CELLS + 1) + column].unwrap_or(0.0);
        let height = |column: usize, row: usize| relief.heights[row * (CELLS + 1) + column].unwrap_or(here);
        let [(left, right), (near, far)] = [column, row].map(|index| (index.saturating_sub(1), (index + 1).min(CELLS)));
        let slope_x = (height(right, row) - height(left, row)) / ((right - left) as f32 * spacing);
        let slope_y = (height(column, far) - height(column, near)) / ((far - near) as f32 * spacing);
        [column as f32 * spacing - 1.0, row as f32 * spacing - 1.0, here, slope_x, slope_y]
    };
    (0..=CELLS)
        .flat_map(|row| (0..=CELLS).map(move |column| (column, row)))
        .flat_map(|(column, row)| vertex(column, row))
        .collect()
}

/// Two triangles for each cell whose corners are all defined.
fn surface_indices(relief: &Relief) -> Vec<u16> {
    let cells = (0..CELLS * CELLS)
        .map(|cell| cell + cell / CELLS)
        .map(|first| [first, first + 1, first + CELLS + 2, first + CELLS + 1]);
    let whole = cells.filter(|corners| corners.iter().all(|&corner| relief.heights[corner].is_some()));
    whole.flat_map(|[a, b, c, d]| [a, b, c, a, c, d]).map(|index| index as u16).collect()
}

/// Position, then class. Rows are dealt out like cards, so that the first few thousand stand for the whole, and no class
/// covers the others just for coming last.
fn cloud_vertices(cloud: &Cloud) -> Vec<f32> {
    let (mut vertices, piles) = (Vec::with_capacity(4 * cloud.points.len()), 97);
    for (point, class) in (0..piles).flat_map(|pile| cloud.points.iter().skip(pile).step_by(piles)) {
        vertices.extend(point.data.0[0].map(|coordinate| (coordinate / cloud.radius) as f32));
        vertices.push(f32::from(*class));
    }
    vertices
}
