//! What is said aloud when a gesture ends. While one lasts the verdict keeps quiet, since it changes with every frame.

use super::session::Event;
use super::workspace::Workspace;

#[derive(Default)]
pub struct Narrator {
    pub words: String,
    /// From the start of a gesture until its outcome is told: the panel that it is in, and whether it is over.
    gesture: Option<(usize, bool)>,
}

impl Narrator {
    pub fn is_holding_back(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn hear(&mut self, event: &Event) {
        if matches!(event, Event::Reveal(_)) {
            self.words.clear();
        }
        self.gesture = match event {
            Event::Reply(..) => self.gesture,
            Event::Stage(panel, _) if event.is_passing() => Some((*panel, false)),
            // What plays is over when it stops.
            _ if event.is_passing() => Some((0, matches!(event, Event::Advance(_)))),
            _ => self.gesture.map(|(panel, _)| (panel, true)),
        };
    }

    /// Once the results are in.
    pub fn tell(&mut self, lab: &dyn Workspace) {
        let Some((panel, _)) = self.gesture.take_if(|(_, is_over)| *is_over) else { return };
        let headline = lab.verdict().sentence();
        let seen = lab
            .panels()
            .get(panel)
            .filter(|panel| panel.is_drawn())
            .map(|panel| panel.description())
            .unwrap_or_default();
        self.words = if seen.contains(&headline) { seen } else { format!("{headline} {seen}") };
    }
}
