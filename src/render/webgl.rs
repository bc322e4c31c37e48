//! Surfaces, in WebGL2. A frame only sets the camera, unless the surface or its fineness has changed.

use std::cell::Cell;

use js_sys::{Float32Array, Uint16Array};
use wasm_bindgen::JsCast;
use web_sys::{
    HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlContextAttributes, WebGlProgram, WebGlSync, WebglLoseContext,
};

use crate::platform::{self, size::fit_canvas};
use crate::scene::camera::Projection;
use crate::scene::paint::{Ink, LEVELS, Palette};
use crate::scene::relief::{CELLS, Relief};
use crate::scene::shape::Shared;
use crate::scene::{Pixel, Vector};

const UNMASKED_RENDERER: u32 = 0x9246;
/// With no graphics card, a surface is drawn from only every so many vertices: at rest, and in motion.
const SOFTWARE_STRIDES: [usize; 2] = [2, 4];

thread_local! {
    /// Making a context holds up the page, so the last one is kept for the next surface.
    static SPARE: Cell<Option<SurfaceLayer>> = const { Cell::new(None) };
}

pub struct SurfaceLayer {
    pub canvas: HtmlCanvasElement,
    gl: Gl,
    program: WebGlProgram,
    /// What the buffers hold, at what stride, and how many indices that is.
    uploaded: Option<(Shared<Relief>, usize, i32)>,
    is_software: bool,
    /// Passed when the first drawing is done.
    first_drawing: Option<WebGlSync>,
}

/// A page may hold only a few contexts, and one that is merely forgotten counts until it is collected.
impl Drop for SurfaceLayer {
    fn drop(&mut self) {
        if let Ok(Some(extension)) = self.gl.get_extension("WEBGL_lose_context") {
            extension.unchecked_into::<WebglLoseContext>().lose_context();
        }
    }
}

impl SurfaceLayer {
    /// `None` without WebGL2.
    pub fn take(size: Pixel) -> Option<Self> {
        SPARE.take().filter(|spare| !spare.gl.is_context_lost()).or_else(|| Self::new(size))
    }

    pub fn give_back(self) {
        SPARE.set(Some(self));
    }

    fn new(size: Pixel) -> Option<Self> {
        // Sized first, or its buffers would be made three times.
        let canvas: HtmlCanvasElement = platform::create("canvas");
        fit_canvas(&canvas, size);
        let options = WebGlContextAttributes::new();
        // Exports read the canvas long after it was drawn.
        options.set_preserve_drawing_buffer(true);
        let gl: Gl = canvas.get_context_with_context_options("webgl2", &options).ok()??.dyn_into().ok()?;
        let program = program(&gl, include_str!("shaders/surface.vert"), include_str!("shaders/surface.frag"))?;
        for target in [Gl::ARRAY_BUFFER, Gl::ELEMENT_ARRAY_BUFFER] {
            gl.bind_buffer(target, gl.create_buffer().as_ref());
        }
        gl.enable(Gl::DEPTH_TEST);
        gl.depth_func(Gl::LEQUAL);
        gl.enable(Gl::BLEND);
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        gl.get_extension("WEBGL_debug_renderer_info").ok();
        let renderer = gl.get_parameter(UNMASKED_RENDERER).ok().and_then(|name| name.as_string()).unwrap_or_default();
        let is_software = ["SwiftShader", "llvmpipe", "Basic Render"].iter().any(|name| renderer.contains(name));
        Some(Self { canvas, gl, program, uploaded: None, is_software, first_drawing: None })
    }

    /// Says whether it should be drawn again at rest.
    pub fn draw(
        &mut self,
        relief: &Shared<Relief>,
        projection: &Projection,
        palette: &Palette,
        is_moving: bool,
    ) -> bool {
        let stride = if self.is_software { SOFTWARE_STRIDES[usize::from(is_moving)] } else { 1 };
        let count = match &self.uploaded {
            Some((uploaded, own, count)) if (uploaded, *own) == (relief, stride) => *count,
            _ => self.upload(&relief.0, stride),
        };
        self.uploaded = Some((relief.clone(), stride, count));
        let (gl, relief) = (&self.gl, &relief.0);
        fit_canvas(&self.canvas, projection.size);
        gl.viewport(0, 0, self.canvas.width() as i32, self.canvas.height() as i32);
        gl.clear(Gl::COLOR_BUFFER_BIT | Gl::DEPTH_BUFFER_BIT);
        self.aim(projection, relief.centre.push(0.0), relief.half.push(1.0));
        let channels =
            (0..LEVELS).flat_map(|level| palette.rgb(Ink::Level(level))).map(|channel| f32::from(channel) / 255.0);
        gl.uniform3fv_with_f32_array(
            gl.get_uniform_location(&self.program, "colours").as_ref(),
            &channels.collect::<Vec<_>>(),
        );
        gl.uniform1f(gl.get_uniform_location(&self.program, "gamma").as_ref(), relief.gamma() as f32);
        gl.draw_elements_with_i32(Gl::TRIANGLES, count, Gl::UNSIGNED_SHORT, 0);
        self.is_software && (self.hide_while_compiling() || is_moving)
    }

    /// Software compiles the shaders during the first drawing, and the page would wait for a canvas that is on show.
    fn hide_while_compiling(&mut self) -> bool {
        if self.first_drawing.is_none() {
            self.first_drawing = self.gl.fence_sync(Gl::SYNC_GPU_COMMANDS_COMPLETE, 0);
            self.gl.flush();
        }
        let status = self.first_drawing.as_ref().map(|fence| self.gl.get_sync_parameter(fence, Gl::SYNC_STATUS));
        let is_compiling = status.is_some_and(|status| status == Gl::UNSIGNALED);
        self.canvas.style().set_property("display", if is_compiling { "none" } else { "" }).ok();
        is_compiling
    }

    /// Vertices are stored from −1 to 1 about `centre`, where 32-bit floats are precise enough.
    fn aim(&self, projection: &Projection, centre: Vector, half: Vector) {
        let (gl, program) = (&self.gl, &self.program);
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

    fn upload(&self, relief: &Relief, stride: usize) -> i32 {
        let (gl, indices, vertices) = (&self.gl, surface_indices(relief, stride), surface_vertices(relief));
        gl.buffer_data_with_array_buffer_view(
            Gl::ELEMENT_ARRAY_BUFFER,
            &Uint16Array::from(&indices[..]),
            Gl::STATIC_DRAW,
        );
        gl.buffer_data_with_array_buffer_view(Gl::ARRAY_BUFFER, &Float32Array::from(&vertices[..]), Gl::STATIC_DRAW);
        for (location, size, offset) in [(0, 3, 0), (1, 2, 12)] {
            gl.enable_vertex_attrib_array(location);
            gl.vertex_attrib_pointer_with_i32(location, size, Gl::FLOAT, false, 20, offset);
        }
        indices.len() as i32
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

/// Two triangles for each cell that is defined throughout, so that a coarse one does not bridge a pole.
fn surface_indices(relief: &Relief, stride: usize) -> Vec<u16> {
    let (starts, up) = ((0..CELLS).step_by(stride), stride * (CELLS + 1));
    let firsts = starts.clone().flat_map(|row| starts.clone().map(move |column| row * (CELLS + 1) + column));
    let is_whole = |first: &usize| {
        (*first..=first + up).step_by(CELLS + 1).all(|left| !relief.heights[left..=left + stride].contains(&None))
    };
    let whole = firsts.filter(is_whole).map(|first| [first, first + stride, first + up + stride, first + up]);
    whole.flat_map(|[a, b, c, d]| [a, b, c, a, c, d]).map(|index| index as u16).collect()
}
