//! Every topic as a card with a live thumbnail, and the search.

mod gallery;
pub mod search;

use gloo_timers::callback::Timeout;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use self::gallery::{Entry, Gallery};
use super::command::Command;
use super::registry::{CONTENTS, Contents};
use super::teaching::{planner, shelf};
use crate::labs::lab::Topic;
use crate::notation::link::{Keys, Link};
use crate::notation::prose;
use crate::platform::frames::Frames;
use crate::platform::theme;
use crate::platform::worker::{Jobs, Letter, News};
use crate::scene::Look;
use crate::ui::{Surroundings, panels};

/// What stands in a link in the place of a lab.
pub const ROUTE: &str = "overview";
pub const QUERY: &str = "q";
const LONGEST_QUERY: usize = 200;
const THUMBNAIL_WEIGHT: f64 = 0.62;

#[derive(Properties, PartialEq)]
pub struct OverviewProps {
    pub query: String,
    pub around: Surroundings,
    pub on_command: Callback<Command>,
}

pub enum Message {
    Search(String),
    OpenBest,
    OpenNextLab,
    Worker(Box<Letter>),
    Point(Option<&'static Topic>),
    Frame(f64),
}

pub struct Overview {
    query: String,
    found: Vec<Entry>,
    gallery: Gallery,
    jobs: Jobs,
    frames: Frames,
    next_lab: Option<Timeout>,
    search_box: NodeRef,
}

fn fragment(lab: &Contents, query: &str) -> String {
    Link { lab: lab.about.id.to_owned(), keys: Keys::parse(query) }.fragment()
}

impl Overview {
    fn search(&mut self, query: &str) {
        self.query = query.chars().take(LONGEST_QUERY).collect();
        self.found = search::topics(CONTENTS, &self.query);
    }

    fn unopened(&self) -> Option<Entry> {
        self.found.iter().copied().find(|(_, topic)| !self.gallery.is_open(topic))
    }

    fn serve(&mut self, context: &Context<Self>) {
        let link = context.link().clone();
        match self.gallery.request() {
            Some(request) => self.jobs.want(request, None),
            None => self.jobs.rest(),
        }
        self.next_lab = self.unopened().map(|_| Timeout::new(0, move || link.send_message(Message::OpenNextLab)));
        self.frames.run_if(self.gallery.is_playing());
    }

    fn card(&self, context: &Context<Self>, (lab, topic): Entry) -> Html {
        let around = &context.props().around;
        let look = Look { weight: THUMBNAIL_WEIGHT * around.look.weight, lit: None };
        let (around, link) = (Surroundings { look, light: Callback::noop(), ..around.clone() }, context.link());
        html! {
            <li key={topic.title} onmouseenter={link.callback(move |_| Message::Point(Some(topic)))} onmouseleave={link.callback(|_| Message::Point(None))}>
                <div class="thumbnail" inert=true>
                    if let Some(panel) = self.gallery.panel(topic) { { panels::content(panel, around, Callback::noop()) } }
                </div>
                <h3><a href={fragment(lab, topic.query)}>{ topic.title }</a></h3>
                <p>{ topic.line }</p>
                if !self.query.trim().is_empty() { <small>{ lab.about.title }</small> }
            </li>
        }
    }

    fn section(&self, context: &Context<Self>, title: &'static str, is_member: impl Fn(&Contents) -> bool) -> Html {
        let members = self.found.iter().filter(|(lab, _)| is_member(lab));
        html! {
            <section key={title} aria-label={title}>
                <h2>{ title }</h2>
                <ul class="topics">{ for members.map(|entry| self.card(context, *entry)) }</ul>
            </section>
        }
    }
}

impl Component for Overview {
    type Message = Message;
    type Properties = OverviewProps;

    fn create(context: &Context<Self>) -> Self {
        let (on_reply, on_frame) = (context.link().callback(Message::Worker), context.link().callback(Message::Frame));
        let mut overview = Self {
            query: String::new(),
            found: Vec::new(),
            gallery: Gallery::default(),
            jobs: Jobs::new(move |reply| on_reply.emit(Box::new(reply))),
            frames: Frames::new(move |seconds| on_frame.emit(seconds)),
            next_lab: None,
            search_box: NodeRef::default(),
        };
        overview.search(&context.props().query);
        overview.serve(context);
        overview
    }

    fn changed(&mut self, context: &Context<Self>, _: &OverviewProps) -> bool {
        self.search(&context.props().query);
        self.serve(context);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Search(query) => context.props().on_command.emit(Command::Search(query)),
            Message::OpenBest => {
                let topic = self.found.first().map(|(lab, topic)| fragment(lab, topic.query));
                let example =
                    || search::examples(CONTENTS, &self.query).first().map(|(lab, own)| fragment(lab, own.query));
                let best = topic.or_else(example).filter(|_| !self.query.trim().is_empty());
                best.into_iter().for_each(|best| context.props().on_command.emit(Command::Visit(best)));
            }
            Message::OpenNextLab => self.unopened().into_iter().for_each(|entry| self.gallery.open(entry)),
            Message::Worker(letter) => match self.jobs.read(*letter) {
                Some(News::Progress(_)) => return false,
                Some(News::Reply(request, reply)) => self.gallery.receive(request, reply),
                None => {}
            },
            Message::Point(topic) => self.gallery.point_at(topic.filter(|_| !theme::prefers_stillness())),
            Message::Frame(seconds) => self.gallery.advance(seconds),
        }
        self.serve(context);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, is_searching) = (context.link(), !self.query.trim().is_empty());
        let oninput = link
            .callback(|event: InputEvent| Message::Search(event.target_unchecked_into::<HtmlInputElement>().value()));
        let onsubmit = link.callback(|event: SubmitEvent| {
            event.prevent_default();
            Message::OpenBest
        });
        let examples = search::examples(CONTENTS, &self.query);
        let outcome = match (self.found.len(), examples.len()) {
            _ if !is_searching => String::new(),
            (0, 0) => format!("No topic is about {}. Clear the search to see them all.", prose::quote(&self.query)),
            (0, count) => format!("{}. Enter opens the first.", prose::count(count, "example")),
            (count, _) => format!("{}. Enter opens the first.", prose::count(count, "topic")),
        };
        let lectures: Vec<_> = shelf::all().into_iter().map(|(_, lecture)| lecture).filter(|_| !is_searching).collect();
        let sections: Html = match is_searching {
            true => html! { if !self.found.is_empty() { { self.section(context, "Topics", |_| true) } } },
            false => CONTENTS
                .iter()
                .map(|lab| self.section(context, lab.about.title, |own| own.about.id == lab.about.id))
                .collect(),
        };
        let is_busy = self.found.iter().any(|(_, topic)| self.gallery.panel(topic).is_none());
        html! {
            <main class="overview" aria-busy={is_busy.to_string()}>
                <header>
                    <h1>{ "What would you like to see?" }</h1>
                    <form role="search" {onsubmit}>
                        <input type="search" class="field" ref={&self.search_box} aria-label="Search the topics" placeholder="Search: Hessian, dropout, null space…"
                            maxlength={LONGEST_QUERY.to_string()} value={self.query.clone()} autocomplete="off" autocapitalize="off" {oninput} />
                    </form>
                    <p role="status">{ outcome }</p>
                </header>
                if !lectures.is_empty() { <section aria-label="Your lectures"><h2>{ "Your lectures" }</h2>{ planner::links(&lectures) }</section> }
                <>{ sections }</>
                if !examples.is_empty() {
                    <section aria-label="Examples">
                        <h2>{ "Examples" }</h2>
                        <ul class="links">
                            for (lab, example) in examples { <li><a href={fragment(lab, example.query)}>{ example.name }</a>{ format!(" in {}", lab.about.title) }</li> }
                        </ul>
                    </section>
                }
            </main>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        // On a phone the keyboard would cover the cards.
        if is_first && theme::can_hover() {
            self.search_box.cast::<HtmlElement>().and_then(|search_box| search_box.focus().ok());
        }
    }
}
