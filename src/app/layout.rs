//! Places a lab's parts on the page.

use std::rc::Rc;

use yew::prelude::*;

use super::command::Command;
use super::examples::Examples;
use super::lesson::{Lesson, LessonCard};
use super::registry::Listing;
use super::session::Event;
use crate::jobs::Progress;
use crate::labs::lab::Example;
use crate::labs::reader::Refusal;
use crate::labs::view::Parts;
use crate::notation::link::Keys;

use crate::scene::panel::{Arrangement, Panel};

use crate::scene::verdict::{Glossary, Verdict};
use crate::ui::panels::Panels;
use crate::ui::verdict::VerdictView;
use crate::ui::{Edit, Surroundings, controls};

/// What leads on from the problem on show.
pub struct Guide {
    pub examples: &'static [Example],
    pub featured: usize,
    pub open_example: Option<usize>,
    /// The other labs that could open what this one holds.
    pub takers: Vec<&'static Listing>,
    pub lesson: Lesson,
}

pub struct Body {
    pub parts: Parts,
    /// Above the verdict.
    pub heading: Html,
    pub verdict: Option<Verdict>,
    pub glossary: Glossary,
    pub arrangement: Arrangement,
    pub panels: Rc<[Panel]>,
    pub guide: Option<Guide>,
    /// Those that the lab's own view does not show.
    pub refusals: Vec<Refusal>,
    pub failure: Option<String>,
    pub notice: Option<String>,
}

impl Guide {
    /// What stands above the lab's controls, and what below.
    fn view(self, send: &Callback<Event>, on_command: &Callback<Command>) -> [Html; 2] {
        let open_in = |about: &'static Listing| {
            let onclick = on_command.reform(|_| Command::OpenIn(about.id));
            html! { <button class="link" aria-label={format!("Open in {}", about.title)} {onclick}>{ about.title }</button> }
        };
        let below = html! {
            <>
                if !self.takers.is_empty() { <div class="open-in">{ "Open in" }{ for self.takers.into_iter().map(open_in) }</div> }
                <LessonCard lesson={self.lesson} {send} />
            </>
        };
        [
            html! { <Examples examples={self.examples} featured={self.featured} open={self.open_example} {send} /> },
            below,
        ]
    }
}

impl Body {
    pub fn view(
        self,
        around: Surroundings,
        is_quiet: bool,
        send: &Callback<Event>,
        on_command: &Callback<Command>,
    ) -> Html {
        let next_move = self.verdict.as_ref().and_then(|verdict| verdict.next_move.clone()).unwrap_or_default().1;
        let on_next_move = send.reform(move |_| Event::Retype(Edit::Step(next_move.clone())));
        let [examples, onwards] = self.guide.map(|guide| guide.view(send, on_command)).unwrap_or_default();
        html! {
            <>
                <div class="side">
                    <div class="input">{ self.parts.input }</div>
                    { examples }
                    <div class="controls">{ self.parts.controls }</div>
                    { onwards }
                </div>
                <div class="work">
                    <div class="alerts">
                        { for self.refusals.iter().map(|refusal| refused(refusal, send)) }
                        if let Some(failure) = self.failure { <p class="alert" role="alert">{ failure }</p> }
                        if let Some(notice) = self.notice { <p class="notice" role="status">{ notice }</p> }
                    </div>
                    { self.heading }
                    if let Some(verdict) = self.verdict { <VerdictView {verdict} glossary={self.glossary} {on_next_move} {is_quiet} /> }
                    <Panels panels={self.panels} arrangement={self.arrangement} {around} on_snap={on_command.reform(|_| Command::ToggleSnap)}
                        on_event={send.reform(|(panel, event)| Event::Stage(panel, event))} />
                    <div class="footer">{ self.parts.footer }</div>
                </div>
            </>
        }
    }
}

pub fn progress(progress: Option<&Progress>, on_cancel: Callback<MouseEvent>) -> Html {
    let doing = progress.map_or("Working", |progress| &progress.doing).to_owned();
    html! {
        <aside class="progress" aria-label="Progress">
            <label>{ doing }<progress value={progress.map_or(0.0, |progress| progress.share).to_string()} /></label>
            <button onclick={on_cancel}>{ "Cancel" }</button>
        </aside>
    }
}

fn refused(refusal @ Refusal { key, text, .. }: &Refusal, send: &Callback<Event>) -> Html {
    let name = key.clone();
    let on_change = send.reform(move |text| Event::Retype(Edit::Step(Keys::default().with(&name, text))));
    html! {
        <div class="alert refusal" key={key.as_str()}>
            <span role="alert">{ refusal.sentence() }</span>
            { controls::text_field(key.clone(), text.clone(), on_change) }
        </div>
    }
}
