//! Each view's controls, the timeline and the working of a step.

mod problem;
mod runs;

use yew::prelude::*;

use super::actions::Action;
use super::model::{Descent, VIEWS, View};
use super::update::{self, Working};
use crate::labs::view::{LabView, Page, Parts};
use crate::scene::paint::Ink;
use crate::ui::timeline::Timeline;
use crate::ui::{formula, hue_class};

const TITLES: [&str; 4] = ["Race", "Penalty", "Rates", "Basins"];

impl LabView for Descent {
    fn view(&self, page: &Page<Action>) -> Parts {
        if self.lacks_table() {
            return Parts { input: problem::loss(self, page), controls: Html::default(), footer: Html::default() };
        }
        let (length, step) = (self.race.length, self.position() as usize);
        let caption = format!("step {step} of {length}");
        let timeline =
            Timeline { playhead: self.playhead, length: length as f64, play: "Play", has_steps: true, caption };
        let dials = if self.view == View::Penalty { problem::penalties(self, page) } else { runs::rate(self, page) };
        let tabs = page.tabs("view", &VIEWS, &TITLES, self.view);
        Parts {
            input: html! { <>{ problem::loss(self, page) }{ tabs }{ dials }</> },
            controls: html! { <>{ problem::batch(self, page) }{ runs::cards(self, page) }</> },
            footer: html! {
                <>
                    <div class="card stacked">{ timeline.view(page.edit(Action::Transport)) }{ working(self) }</div>
                    { problem::notes(self) }
                </>
            },
        }
    }
}

fn working(model: &Descent) -> Option<Html> {
    let Working { step, ingredients, rule, result } = update::working(model)?;
    Some(html! {
        <div class="working" tabindex="0" role="group" aria-label="The step, worked out">
            <p><span class="aside">{ if step == 1 { "First step".to_owned() } else { format!("Step {step}") } }</span>{ for ingredients.iter().map(formula::math) }</p>
            <p><span>{ formula::math(&rule) }<span class={classes!("tinted", hue_class(Ink::Series(model.chosen)))}>{ formula::math(&result) }</span></span></p>
        </div>
    })
}
