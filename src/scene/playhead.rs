//! Where something that plays has got to.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    Toggle,
    Step,
    Seek(f64),
}

/// A position between the start and the end of something that plays. The end is whatever length it has now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Playhead {
    /// `None` rests at the end.
    position: Option<f64>,
    is_playing: bool,
}

impl Playhead {
    pub const PLAYING: Self = Self { position: Some(0.0), is_playing: true };

    pub fn resting(position: Option<f64>) -> Self {
        Self { position, is_playing: false }
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn at(&self, length: f64) -> f64 {
        self.position.map_or(length, |position| position.clamp(0.0, length))
    }

    /// Where a link should say it is: nowhere if it is at the end, or on its way there.
    pub fn paused_at(&self) -> Option<f64> {
        self.position.filter(|_| !self.is_playing)
    }

    pub fn apply(&mut self, transport: Transport, length: f64) {
        let from = Some(self.at(length)).filter(|&position| position < length);
        let rest = |position: f64| Self::resting((position < length).then_some(position));
        *self = match transport {
            Transport::Toggle if self.is_playing => rest(self.at(length).round()),
            Transport::Toggle => Self { position: from.or(Some(0.0)), is_playing: true },
            Transport::Step => rest(from.map_or(0.0, f64::floor) + 1.0),
            Transport::Seek(position) => rest(position),
        };
    }

    pub fn advance(&mut self, by: f64, length: f64) {
        if self.is_playing {
            self.position = Some(self.at(length) + by).filter(|&position| position < length);
            self.is_playing = self.position.is_some();
        }
    }
}
