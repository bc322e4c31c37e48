//! Play, pause, step and scrub.

use yew::prelude::*;

use super::Edit;
use super::slider::Slider;
use crate::scene::playhead::{Playhead, Transport};

pub struct Timeline {
    pub playhead: Playhead,
    pub length: f64,
    /// What the first button says when nothing is playing.
    pub play: &'static str,
    pub has_steps: bool,
    pub caption: String,
}

impl Timeline {
    pub fn view(self, on_edit: Callback<Edit<Transport>>) -> Html {
        let press = |transport| on_edit.reform(move |_: MouseEvent| Edit::Step(transport));
        let slider =
            Slider::new("Timeline", [0.0, self.length], 1.0, self.playhead.at(self.length), self.caption.clone());
        html! {
            <div class="timeline">
                <button class="primary" onclick={press(Transport::Toggle)}>{ if self.playhead.is_playing() { "Pause" } else { self.play } }</button>
                if self.has_steps { <button onclick={press(Transport::Step)}>{ "Step" }</button> }
                { slider.view(on_edit.reform(|edit: Edit<f64>| edit.map(Transport::Seek))) }
                <span class="caption">{ self.caption }</span>
            </div>
        }
    }
}
