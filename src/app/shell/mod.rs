//! The root component: it carries events to the current lab, and the lab's wishes to the browser.

mod commands;
mod page;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Function;
use web_sys::File;
use yew::prelude::*;

use super::boot::{self, Launch};
use super::command::Command;
use super::narrator::Narrator;
use super::router::Router;
use super::session::Event;
use super::settings::Settings;
use super::shortcuts;
use crate::jobs::{AssetId, Progress};
use crate::labs::lab::Download;
use crate::labs::view::Wiring;

use crate::platform::frames::Frames;
use crate::platform::worker::{Jobs, Letter, News};
use crate::platform::{self, address, files, theme};
use crate::scene::Look;
use crate::scene::paint::Ink;
use crate::ui::Surroundings;

/// Safari refuses frequent writes to the address, so during a gesture it waits for a pause this long.
const ADDRESS_DELAY_MS: u32 = 300;
/// A longer address takes milliseconds to write, so it also waits, and the results show first.
const LONGEST_PROMPT_ADDRESS: usize = 2_000;
/// Work that ends sooner than this is not announced.
const SLOW_MS: u32 = 400;
const TOAST_MS: u32 = 3_000;

#[derive(Properties)]
pub struct ShellProps {
    /// Taken once, by the shell as it starts.
    pub launch: RefCell<Option<Launch>>,
}

impl PartialEq for ShellProps {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

pub enum Message {
    Lab(Event),
    Command(Command),
    AddressChanged,
    Paused,
    Slow,
    Worker(Letter),
    File(File),
    Light(Option<Ink>),
    /// The system’s theme, or the size of the page’s type, may have changed.
    Restyled,
    /// The `start` of the whole module, if it arrived.
    Whole(Option<Function>),
    Toast(Option<&'static str>),
}

pub struct Shell {
    router: Router,
    settings: Settings,
    wiring: Wiring,
    on_event: Callback<Event>,
    on_command: Callback<Command>,
    fetch_whole: Option<Function>,
    is_fetching: bool,
    /// A file that waits for the whole module.
    waiting_file: Option<File>,
    jobs: Jobs,
    progress: Option<Progress>,
    /// While a job runs: its timer, and whether that has run out.
    waiting: Option<(Timeout, bool)>,
    /// Whether the lab on show opens files.
    takes_pastes: Rc<Cell<bool>>,
    /// The files that were opened, by id. These are references to the disk, not copies.
    assets: Vec<File>,
    address_timer: Option<Timeout>,
    frames: Frames,
    narrator: Narrator,
    /// Whether the Teach dialog is open, or waits for the whole module.
    is_teaching: bool,
    toast: Option<(&'static str, Timeout)>,
    _listeners: Vec<EventListener>,
}

fn after(context: &Context<Shell>, milliseconds: u32, message: Message) -> Timeout {
    let link = context.link().clone();
    Timeout::new(milliseconds, move || link.send_message(message))
}

fn surroundings(settings: Settings, light: Callback<Option<Ink>>) -> Surroundings {
    let palette = Rc::new(theme::apply(settings.is_dark(), settings.is_presenting));
    Surroundings { palette, look: Look { weight: settings.weight(), lit: None }, snaps: settings.snaps, light }
}

impl Shell {
    fn send(&mut self, context: &Context<Self>, event: Event) {
        let is_streamed = matches!(event, Event::Reply(..))
            && (self.address_timer.is_some() || self.router.lab().status().is_playing);
        let (is_passing, is_navigation) =
            (event.is_passing() || is_streamed, matches!(event, Event::Example(..) | Event::Task(_) | Event::File(..)));
        self.narrator.hear(&event);
        self.router.update(event);
        if self.is_fetching && !self.is_teaching {
            // The address already names the lab that is on its way.
            return;
        }
        let is_passing =
            is_passing || (!is_navigation && self.router.lab().link().keys.bytes() > LONGEST_PROMPT_ADDRESS);
        self.address_timer = is_passing.then(|| after(context, ADDRESS_DELAY_MS, Message::Paused));
        if is_navigation {
            self.router.push_address();
            platform::scroll_to_top();
        } else if !is_passing {
            self.router.replace_address();
        }
    }

    fn read_address(&mut self, context: &Context<Self>) {
        self.narrator = Narrator::default();
        if self.router.read_address().is_err() {
            self.fetch_whole(context);
        }
    }

    fn open_file(&mut self, context: &Context<Self>, file: File) {
        if self.router.turn_to_files().is_err() {
            self.waiting_file = Some(file);
            return self.fetch_whole(context);
        }
        self.send(context, Event::File(self.assets.len() as AssetId, file.name()));
        self.assets.push(file);
    }

    fn fetch_whole(&mut self, context: &Context<Self>) {
        let Some(fetch) = self.fetch_whole.clone().filter(|_| !self.is_fetching) else { return };
        self.is_fetching = true;
        context.link().send_future(async move { Message::Whole(boot::fetch_whole(fetch).await.ok()) });
    }

    fn is_slow(&self) -> bool {
        matches!(self.waiting, Some((_, true)))
    }

    fn configure(&mut self, settings: Settings) {
        (self.settings, self.wiring.around) = (settings, surroundings(settings, self.wiring.around.light.clone()));
    }

    /// Starts or stops the worker and the frame clock, so that nothing runs unless the lab needs it.
    fn serve(&mut self, context: &Context<Self>) {
        let mut status = self.router.lab().status();
        if self.router.search.is_some() {
            (status.request, status.is_playing) = (None, false);
        } else if status.request.is_none() && !status.is_playing {
            self.narrator.tell(self.router.lab());
        }
        match status.request {
            Some(request) => {
                let file = request.file().and_then(|id| self.assets.get(id as usize));
                self.jobs.want(request, file);
                self.waiting.get_or_insert_with(|| (after(context, SLOW_MS, Message::Slow), false));
            }
            None => {
                (self.progress, self.waiting) = (None, None);
                self.jobs.rest();
            }
        }
        self.takes_pastes.set(self.router.lab().about().takes_files);
        if status.awaits_file {
            self.jobs.warm_up();
        }
        if let Some(Download { name, text }) = self.router.take_download() {
            files::text_url(&text, "text/plain")
                .into_iter()
                .for_each(|url| files::download(&url, &format!("eigenscope_{name}")));
        }
        self.frames.run_if(status.is_playing);
    }
}

impl Component for Shell {
    type Message = Message;
    type Properties = ShellProps;

    fn create(context: &Context<Self>) -> Self {
        let (link, settings) = (context.link(), Settings::load());
        let wiring = Wiring {
            around: surroundings(settings, link.callback(Message::Light)),
            act: link.callback(|edit| Message::Lab(Event::Act(edit))),
            retype: link.callback(|edit| Message::Lab(Event::Retype(edit))),
            open_file: link.callback(Message::File),
        };
        let (on_command, on_reply) = (link.callback(Message::Command), link.callback(Message::Worker));
        let (on_address, on_theme) =
            (link.callback(|()| Message::AddressChanged), link.callback(|()| Message::Restyled));
        let on_frame = link.callback(|seconds| Message::Lab(Event::Advance(seconds)));
        let takes_pastes = Rc::new(Cell::new(false));
        let mut listeners =
            Vec::from(shortcuts::listen(on_command.clone(), wiring.open_file.clone(), takes_pastes.clone()));
        listeners.push(platform::focus::keep_in_reach());
        listeners.push(address::on_change(move || on_address.emit(())));
        let on_resize = on_theme.clone();
        listeners.push(EventListener::new(&platform::window(), "resize", move |_| on_resize.emit(())));
        listeners.extend(theme::on_system_theme_change(move || on_theme.emit(())));
        let Launch { labs, memento, file, is_teaching, fetch_whole } =
            context.props().launch.take().expect("a shell starts once");
        let mut shell = Self {
            router: Router::new(labs, memento),
            fetch_whole,
            is_fetching: false,
            waiting_file: None,
            settings,
            wiring,
            on_event: link.callback(Message::Lab),
            on_command,
            jobs: Jobs::new(move |reply| on_reply.emit(reply)),
            progress: None,
            waiting: None,
            takes_pastes,
            assets: Vec::new(),
            address_timer: None,
            frames: Frames::new(move |seconds| on_frame.emit(seconds)),
            narrator: Narrator::default(),
            is_teaching,
            toast: None,
            _listeners: listeners,
        };
        shell.read_address(context);
        file.into_iter().for_each(|file| shell.open_file(context, file));
        shell.serve(context);
        shell
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Lab(event) => self.send(context, event),
            Message::Command(command) => self.obey(context, command),
            Message::AddressChanged => {
                if self.address_timer.take().is_some() {
                    self.router.remember();
                }
                (self.wiring.around.look.lit, self.is_teaching) = (None, false);
                self.read_address(context);
            }
            Message::Whole(Some(start)) => {
                boot::hand_over(start, &self.router.lab().memento(), self.waiting_file.take(), self.is_teaching)
            }
            Message::Whole(None) => {
                (self.is_fetching, self.is_teaching) = (false, false);
                self.router.complaint =
                    Some("That lab could not be fetched. Check the connection, then reload the page.".to_owned());
            }
            Message::Slow => self.waiting.iter_mut().for_each(|(_, is_slow)| *is_slow = true),
            Message::Paused => {
                self.address_timer = None;
                self.router.replace_address();
                return false;
            }
            Message::Worker(letter) => match self.jobs.read(letter) {
                Some(News::Progress(progress)) => {
                    self.progress = Some(progress);
                    return self.is_slow();
                }
                Some(News::Reply(request, reply)) => {
                    // Work that keeps showing results is not announced.
                    self.waiting.take_if(|(_, is_slow)| !*is_slow || self.frames.is_running());
                    self.progress = None;
                    self.send(context, Event::Reply(request, reply));
                }
                None => {}
            },
            Message::File(file) => self.open_file(context, file),
            Message::Light(ink) => return std::mem::replace(&mut self.wiring.around.look.lit, ink) != ink,
            Message::Restyled => self.configure(self.settings),
            Message::Toast(text) => {
                self.toast = text.map(|text| (text, after(context, TOAST_MS, Message::Toast(None))))
            }
        }
        self.serve(context);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.page()
    }
}
