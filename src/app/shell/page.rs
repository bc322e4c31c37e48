//! What the shell shows.

use yew::prelude::*;

use super::Shell;
use crate::HAS_EVERY_LAB;
use crate::app::command::Command;
use crate::app::header::Header;
use crate::app::layout::progress;
use crate::app::overview::Overview;
use crate::app::teaching::bar::LectureBar;
use crate::app::teaching::dialog::{OnShow, TeachDialog};
use crate::app::teaching::surround;
use crate::app::workspace::Status;

impl Shell {
    pub(super) fn page(&self) -> Html {
        let (status, on_command) = (self.router.lab().status(), &self.on_command);
        let search = self.router.search.as_ref().filter(|_| HAS_EVERY_LAB);
        let (has_lab, is_embedded) = (search.is_none(), HAS_EVERY_LAB && status.is_embedded && search.is_none());
        html! {
            <>
                if !is_embedded {
                    <Header tabs={self.router.tabs.clone()} current={has_lab.then_some(self.router.current)} settings={self.settings} {on_command}
                        can_undo={has_lab && status.can_undo} can_redo={has_lab && status.can_redo}
                        can_export={has_lab && status.has_results} downloads={status.downloads} />
                }
                if let Some(query) = search.filter(|_| HAS_EVERY_LAB) {
                    <Overview query={query.clone()} around={self.wiring.around.clone()} {on_command} />
                } else {
                    { self.lab(&status) }
                }
                if is_embedded {
                    { surround::embed_bar(self.router.link(), status.can_undo, on_command) }
                } else if HAS_EVERY_LAB {
                    { self.teaching(has_lab) }
                }
                if self.is_slow() { { progress(self.progress.as_ref(), on_command.reform(|_| Command::Cancel)) } }
                <p class="toast" aria-live="polite">{ for self.toast.as_ref().map(|(text, _)| *text) }</p>
                <p class="unseen" aria-live="polite">{ &self.narrator.words }</p>
            </>
        }
    }

    fn lab(&self, status: &Status) -> Html {
        let lab = self.router.lab();
        let mut body = lab.body(&self.wiring, &self.on_event);
        body.failure = self.router.complaint.clone().or(body.failure);
        let is_stale = status.has_alert || self.is_slow() || self.is_fetching;
        // A key works only in a list.
        html! {
            <>
                <main key={lab.about().id} class={classes!(is_stale.then_some("stale"))} aria-busy={(status.request.is_some() || self.is_fetching).to_string()}>
                    { body.view(self.wiring.around.clone(), self.narrator.is_holding_back(), &self.on_event, &self.on_command) }
                </main>
            </>
        }
    }

    fn teaching(&self, has_lab: bool) -> Html {
        let (lectern, on_command) = (&self.router.lectern, &self.on_command);
        let on_show = || OnShow {
            link: self.router.link(),
            panels: self.router.lab().panels().into_iter().map(|panel| panel.title).collect(),
        };
        html! {
            <>
                if let Some(scene) = lectern.scene() {
                    <LectureBar lectern={lectern.clone()} is_away={!has_lab || scene.link.lab != self.router.lab().about().id} {on_command} />
                }
                if self.is_teaching { <TeachDialog on_show={has_lab.then(on_show)} lectern={lectern.clone()} {on_command} /> }
            </>
        }
    }
}
