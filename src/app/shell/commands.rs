//! What the shell does for each [`Command`].

use yew::Context;

use super::{Message, Shell};
use crate::app::command::Command;
use crate::app::export;
use crate::app::session::Event;
use crate::app::settings::Settings;
use crate::app::teaching::lectern::Lectern;
use crate::jobs::AssetId;
use crate::labs::reader;
use crate::platform::{self, address};
use crate::ui::Edit;

impl Shell {
    pub(super) fn obey(&mut self, context: &Context<Self>, command: Command) {
        match command {
            Command::Undo | Command::Redo if self.is_teaching || self.router.search.is_some() => {}
            Command::Undo => self.send(context, Event::Undo),
            Command::Redo => self.send(context, Event::Redo),
            Command::CopyLink => {
                let link = address::absolute(&self.router.link().fragment());
                let has_lecture = crate::HAS_EVERY_LAB && self.router.lectern.scene().is_some();
                context.link().send_future(async move {
                    if platform::copy(&link).await {
                        return Message::Toast(Some(if has_lecture {
                            "Link copied, to this scene alone. Teach has the lecture’s."
                        } else {
                            "Link copied"
                        }));
                    }
                    address::replace(&link);
                    Message::Toast(Some("The clipboard is not available. Copy the link from the address bar."))
                });
            }
            Command::Export(format) => {
                let download = export::export(format, self.router.lab(), &self.wiring.around);
                context.link().send_future(async move {
                    Message::Toast(download.await.err().map(|_| "The browser could not make that file."))
                });
            }
            Command::Download(index) => self.send(context, Event::Download(index)),
            Command::Cancel => {
                self.jobs.stop();
                if let Some(request) = self.router.lab().status().request {
                    let cancelled = "The calculation was cancelled. Undo goes back, and any change starts it again.";
                    self.send(context, Event::Reply(request, Box::new(Err(cancelled.to_owned()))));
                }
            }
            Command::OpenIn(id) => self.leave(context, |shell| shell.router.push_handoff(id)),
            Command::ToggleSnap => {
                self.obey(context, Command::Configure(Settings { snaps: !self.settings.snaps, ..self.settings }))
            }
            Command::Configure(settings) => {
                settings.save();
                self.configure(settings);
            }
            Command::Teach(is_open) => {
                self.is_teaching = is_open;
                self.fetch_whole(context);
            }
            _ if !crate::HAS_EVERY_LAB => {}
            Command::Visit(fragment) => self.leave(context, |_| address::push(&fragment)),
            Command::Search(query) => self.router.search_for(query),
            Command::ChangeLecture(change) => {
                let on_show = self.router.link();
                self.router.lectern.change(change, on_show);
                self.router.forget_lecture_address();
            }
            Command::ShowScene(place) => self.show_scene(context, place),
            Command::StepLecture(step) => self.show_scene(context, self.router.lectern.place.wrapping_add_signed(step)),
            Command::LeaveLecture => {
                self.router.lectern = Lectern::default();
                self.router.lectern.turn_to(0);
                self.router.forget_lecture_address();
            }
        }
    }

    /// Leaves the lab on show as it stands in the history, and follows the address that `push` writes.
    fn leave(&mut self, context: &Context<Self>, push: impl FnOnce(&Self)) {
        if self.address_timer.take().is_some() {
            self.router.replace_address();
        }
        push(self);
        self.is_teaching = false;
        platform::scroll_to_top();
        platform::focus::keep_on_page();
        self.read_address(context);
    }

    fn show_scene(&mut self, context: &Context<Self>, place: usize) {
        let Some(link) = self.router.lectern.lecture.scenes.get(place).map(|scene| scene.link.clone()) else { return };
        self.router.lectern.turn_to(place);
        self.leave(context, |_| address::push(&link.fragment()));
        // A file that was opened in this tab is not asked for again.
        let name = link.keys.get(reader::FILE);
        let file = self.assets.iter().rposition(|file| Some(file.name().as_str()) == name);
        if let Some(file) = file.map(|id| id as AssetId).zip(name) {
            self.router.update(Event::Retype(Edit::Step(reader::asset_keys(Some(file)))));
        }
    }
}
