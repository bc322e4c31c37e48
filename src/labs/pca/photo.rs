//! A photograph rebuilt from k components, with what that costs and what it loses.

use std::rc::Rc;

use serde_json::{Value, json};

use super::charts;
use super::model::Grip;
use crate::jobs::photo::{Answer, Request};
use crate::jobs::{AssetId, Failure};
use crate::labs::lab::{Gripped, Sketch, still};
use crate::math::pca::discarded;
use crate::notation::{number, prose};
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::chart::Series;
use crate::scene::paint::Ink;
use crate::scene::panel::Panel;
use crate::scene::shape::{Bulk, Raster, Shared};
use crate::scene::verdict::Verdict;

pub const CAMERA: &str = "photo";
pub const FIRST_K: usize = 8;
pub const CREDIT: &str = "Chelsea the cat, photographed by Stéfan van der Walt.";
const ENDINGS: [&str; 8] = ["jpg", "jpeg", "png", "webp", "gif", "avif", "bmp", "heic"];

pub fn is_picture(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| ENDINGS.iter().any(|known| known.eq_ignore_ascii_case(ending)))
}

pub struct Photo {
    /// What `rebuilt` answers.
    request: Request,
    original: Rc<Raster>,
    pub variances: Vec<f64>,
    rebuilt: Rc<Raster>,
}

/// The lab's side of its conversation with the worker about a photograph.
#[derive(Default)]
pub struct Album {
    /// The last that succeeded.
    pub photo: Option<Photo>,
    pub failure: Failure<Option<AssetId>>,
}

impl Album {
    pub fn request(&self, file: Option<AssetId>, k: usize) -> Option<Request> {
        let known = self.photo.as_ref().map(|photo| photo.request).filter(|known| known.file == file);
        (self.failure.of(&file).is_none() && known.is_none_or(|known| known.k != k)).then_some(Request {
            file,
            k,
            is_first: known.is_none(),
        })
    }

    pub fn receive(&mut self, request: Request, answer: Result<Answer, String>) {
        match (answer, &mut self.photo) {
            (Ok(Answer { original: Some((original, variances)), rebuilt }), photo) => {
                *photo = Some(Photo { request, original: original.into(), variances, rebuilt: rebuilt.into() })
            }
            (Ok(Answer { rebuilt, .. }), Some(photo)) if photo.request.file == request.file => {
                (photo.request, photo.rebuilt) = (request, rebuilt.into())
            }
            (Ok(_), _) => {}
            (Err(message), _) => self.failure.record(request.file, message),
        }
    }
}

impl Photo {
    fn k(&self) -> usize {
        self.request.k.min(self.variances.len())
    }

    /// The mean row, and each component's loadings and scores.
    fn stored(&self) -> usize {
        let [width, height] = self.original.size;
        3 * width + self.k() * (3 * width + height)
    }

    pub fn size_share(&self) -> f64 {
        self.stored() as f64 / self.original.rgb.len() as f64
    }

    /// For each k from 0, the root mean square miss in one colour of one pixel, before it is rounded to a whole level.
    fn errors(&self) -> Vec<f64> {
        let share = (self.original.size[1] - 1) as f64 / self.original.rgb.len() as f64;
        discarded(&self.variances).into_iter().map(|variance| (variance * share).sqrt()).collect()
    }

    pub fn error(&self) -> f64 {
        self.errors()[self.k()]
    }

    pub fn home(&self) -> Camera {
        let [x, y] = self.original.size.map(|side| side as f64 / 2.0);
        Camera::new(Vector::new(x, y, 0.0), 1.02 * x, 1.02 * y)
    }

    pub fn panels(&self, camera: Camera) -> Vec<Gripped<Grip>> {
        let picture = |title: [&str; 2], raster: &Rc<Raster>| {
            let mut sketch = Sketch::new(Vec::new());
            (sketch.scene.bulk, sketch.scene.backdrop.is_blank) = (Some(Bulk::Raster(Shared(raster.clone()))), true);
            sketch.finish(title, Space::Plane, CAMERA, camera)
        };
        let (errors, k, [width, height]) = (self.errors(), self.k(), self.original.size);
        let shown = &errors[..errors.len().min((2 * k).max(60) + 1)];
        let series =
            vec![(Series::Line(charts::by_k(shown)), Ink::Soft), (Series::Dot([k as f64, errors[k]]), charts::CHOSEN)];
        vec![
            picture(["Rebuilt", &format!("from {}", prose::count(k, "component"))], &self.rebuilt),
            picture(["Original", &format!("{width} × {height} pixels")], &self.original),
            still(Panel::new(
                "Error",
                "in levels of 255, against k",
                charts::against_k(shown.len() - 1, errors[0], series),
            )),
        ]
    }

    pub fn verdict(&self) -> Verdict {
        let (k, [width, height]) = (self.k(), self.original.size);
        let size = if self.size_share() < 1.0 {
            format!("{} of the size", number::percent(self.size_share()))
        } else {
            "more room than the original".to_owned()
        };
        Verdict {
            headline: format!("{} {} {size}.", prose::count(k, "component"), if k == 1 { "takes" } else { "take" }),
            detail: format!("That is {} in place of {}. A colour is out by {} levels of 255, as a root mean square.", prose::count(self.stored(), "number"), prose::count(self.original.rgb.len(), "number"), number::rounded((self.error() * 1e3).round() / 1e3, 2)),
            why: vec![
                format!("Each row of pixels is a row of a table, {height} by {}: a red, a green and a blue for each of {width} pixels. Neighbouring rows are much alike, so a few components describe them well.", 3 * width),
                "To rebuild the picture takes the mean row, and for each component its loadings and each row’s score. No other k rows, mixed in any way, come closer. JPEG does better still, by working on small squares and keeping fewer digits.".to_owned(),
            ],
            ..Verdict::default()
        }
    }

    pub fn results(&self) -> Value {
        let [width, height] = self.original.size;
        json!({ "rows": height, "width": width, "variances": self.variances, "k": self.k(), "stored_numbers": self.stored(), "error": self.error() })
    }

    /// Defines `X`. `name` is the user's file.
    pub fn python_data(&self, name: Option<&str>) -> String {
        let [width, height] = self.original.size;
        let pixels = match name {
            None => "from skimage.data import chelsea\n\npixels = chelsea()".to_owned(),
            Some(name) => format!(
                "from PIL import Image, ImageOps\n\n# Pillow and the browser scale a picture a little differently.\npicture = ImageOps.exif_transpose(Image.open({})).convert(\"RGBA\").resize(({width}, {height}))\npixels = Image.alpha_composite(Image.new(\"RGBA\", picture.size, \"white\"), picture).convert(\"RGB\")",
                json!(name)
            ),
        };
        format!("{pixels}\nX = np.asarray(pixels, float).reshape({height}, -1)")
    }
}
