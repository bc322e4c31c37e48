//! Places a lab's parts on the page.

use std::rc::Rc;

use yew::prelude::*;

use super::examples::Examples;
use super::lesson::{Lesson, LessonCard};
use super::registry::Listing;
use super::session::Event;
use crate::jobs::Progress;
use crate::labs::lab::Example;
use crate::labs::reader::Refusal;
use crate::labs::view::Parts;
use crate::notation::link::Keys;

use crate::scene::panel::Panel;

use crate::ui::panels::{Arrangement, Panels};
use crate::ui::verdict::{Glossary, Verdict, VerdictView};
use crate::ui::{Edit, Surroundings, controls};

pub struct Body {
    pub parts: Parts,
    pub verdict: Verdict,
    pub glossary: Glossary,
    pub arrangement: Arrangement,
    pub panels: Rc<[Panel]>,
    pub examples: &'static [Example],
    pub featured: usize,
    pub open_example: Option<usize>,
    /// The other labs that could open what this one holds.
    pub takers: Vec<&'static Listing>,
    pub lesson: Lesson,
    /// Those that the lab's own view does not show.
    pub refusals: Vec<Refusal>,
    pub failure: Option<String>,
    pub notice: Option<String>,
}

impl Body {
    pub fn view(
        self,
        around: Surroundings,
        send: Callback<Event>,
        on_snap: Callback<MouseEvent>,
        on_open: Callback<&'static str>,
    ) -> Html {
        let open_in = |about: &'static Listing| html! { <button class="link" aria-label={format!("Open in {}", about.title)} onclick={on_open.reform(|_| about.id)}>{ about.title }</button> };
        let next_move = self.verdict.next_move.as_ref().map(|(_, keys)| keys.clone()).unwrap_or_default();
        let on_next_move = send.reform(move |_| Event::Retype(Edit::Step(next_move.clone())));
        html! {
            <>
                <div class="side">
                    <div class="input">{ self.parts.input }</div>
                    <Examples examples={self.examples} featured={self.featured} open={self.open_example} send={&send} />
                    <div class="controls">{ self.parts.controls }</div>
                    if !self.takers.is_empty() { <div class="open-in">{ "Open in" }{ for self.takers.into_iter().map(open_in) }</div> }
                    <LessonCard lesson={self.lesson} send={&send} />
                </div>
                <div class="work">
                    <div class="alerts">
                        { for self.refusals.iter().map(|refusal| refused(refusal, &send)) }
                        if let Some(failure) = self.failure { <p class="alert" role="alert">{ failure }</p> }
                        if let Some(notice) = self.notice { <p class="notice" role="status">{ notice }</p> }
                    </div>
                    <VerdictView verdict={self.verdict} glossary={self.glossary} {on_next_move} />
                    <Panels panels={self.panels} arrangement={self.arrangement} {around} {on_snap}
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

fn refused(Refusal { key, text, fault }: &Refusal, send: &Callback<Event>) -> Html {
    let name = key.clone();
    let on_change = send.reform(move |text| Event::Retype(Edit::Step(Keys::default().with(&name, text))));
    html! {
        <div class="alert refusal" key={key.as_str()}>
            <span role="alert">{ format!("“{key}” cannot be used. {}", fault.message) }</span>
            { controls::text_field(key.clone(), text.clone(), on_change) }
        </div>
    }
}
