//! The one stage that every picture stands on, in 2D and 3D: a backdrop, a canvas and the shapes, on one camera.

mod gesture;
mod input;
mod layers;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use self::gesture::{Gestures, Input, Situation};
use self::layers::Layers;
use super::{Surroundings, controls};
use crate::platform::size::SizeWatch;
use crate::scene::Pixel;
use crate::scene::camera::{Camera, Projection};
use crate::scene::handle::Drag;
use crate::scene::panel::Picture;
use crate::scene::picking::Picking;

const REST_MS: u32 = 250;
/// The graphics driver may need a moment to restart.
const RENEWAL_MS: u32 = 500;
const MOST_RENEWALS: u32 = 4;

/// Handles are named by their index in the scene.
#[derive(Clone, Debug, PartialEq)]
pub enum StageEvent {
    Grab(usize),
    Drag(Drag),
    /// Ends a drag, or a move of the camera.
    Release,
    Cancel,
    Remove(usize),
    /// On an empty place.
    Tap(Drag),
    Pick(Picking),
    /// `None` sends the named camera home.
    Camera(&'static str, Option<Camera>),
}

#[derive(Properties, PartialEq)]
pub struct StageProps {
    pub picture: Picture,
    pub around: Surroundings,
    pub on_event: Callback<StageEvent>,
}

pub enum Message {
    Resized(Pixel),
    Input(Input),
    ContextLost,
    /// With the number of earlier tries.
    RenewContext(u32),
    /// The camera has stopped.
    Rested,
}

#[derive(Default)]
pub struct Stage {
    root: NodeRef,
    size: Pixel,
    layers: Option<Layers>,
    gestures: Gestures,
    lacks_webgl: bool,
    /// Runs while something is drawn coarsely.
    resting: Option<Timeout>,
    renewal: Option<Timeout>,
    connections: Option<(SizeWatch, Vec<EventListener>)>,
}

impl Stage {
    fn projection(&self, picture: &Picture) -> Projection {
        Projection::new(picture.space, picture.camera, self.size)
    }

    /// Says whether the markup around the layers has to change.
    fn draw(&mut self, context: &Context<Self>) -> bool {
        let StageProps { picture, around, .. } = context.props();
        let projection = self.projection(picture);
        let Some(layers) = self.layers.as_mut().filter(|_| self.size.min() > 0.0) else { return false };
        let lacks_webgl = !layers.draw(&picture.scene, &projection, around);
        if std::mem::take(&mut layers.is_thinned) {
            let link = context.link().clone();
            self.resting = Some(Timeout::new(REST_MS, move || link.send_message(Message::Rested)));
        }
        std::mem::replace(&mut self.lacks_webgl, lacks_webgl) != lacks_webgl
    }

    fn renew_later(&mut self, context: &Context<Self>, tries: u32) {
        let link = context.link().clone();
        self.renewal = Some(Timeout::new(RENEWAL_MS << tries, move || link.send_message(Message::RenewContext(tries))));
    }

    fn handle_input(&mut self, props: &StageProps, input: Input) {
        let Picture { scene, camera_name, .. } = &props.picture;
        let situation =
            Situation { scene, camera_name, projection: self.projection(&props.picture), snaps: props.around.snaps };
        let Some(layers) = &mut self.layers else { return };
        let hovered = self.gestures.hovered();
        for event in self.gestures.respond(input, &situation) {
            if let StageEvent::Grab(handle) = event {
                layers.focus(handle);
            }
            props.on_event.emit(event);
        }
        if self.gestures.hovered() != hovered || matches!(input, Input::Down(_)) {
            props.around.light.emit(self.gestures.hovered());
        }
        layers.set_cursor(self.gestures.cursor());
    }
}

impl Component for Stage {
    type Message = Message;
    type Properties = StageProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Resized(size) => self.size = size,
            Message::Rested => self.layers.iter_mut().for_each(Layers::redraw_in_full),
            Message::ContextLost => self.renew_later(context, 0),
            Message::RenewContext(tries) => {
                self.layers.iter_mut().for_each(Layers::renew_webgl);
                self.draw(context);
                if self.lacks_webgl && tries < MOST_RENEWALS {
                    self.renew_later(context, tries + 1);
                }
                return true;
            }
            Message::Input(input) => {
                self.handle_input(context.props(), input);
                return false;
            }
        }
        self.draw(context)
    }

    fn changed(&mut self, context: &Context<Self>, old: &StageProps) -> bool {
        let props = context.props();
        (props.picture != old.picture || props.around != old.around) && self.draw(context)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let press = |input: Input| context.link().callback(move |_| Message::Input(input));
        html! {
            <>
                <div class="stage" ref={&self.root} tabindex="0" role="group" aria-label="View: arrow keys move it, plus and minus zoom, Enter taps its middle; comma and full stop go between points" />
                if self.lacks_webgl {
                    <p class="absent" role="status">{ "This picture needs WebGL2, which this browser has switched off or does not have. Everything else works." }</p>
                } else {
                    <div class="view-buttons">
                        { controls::icon_button("Zoom in", "M5 10h10M10 5v10", press(Input::Zoom(0.8, None))) }
                        { controls::icon_button("Zoom out", "M5 10h10", press(Input::Zoom(1.25, None))) }
                        { controls::icon_button("Reset view", "M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4", press(Input::Reset)) }
                    </div>
                }
            </>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let Some(root) = self.root.cast::<Element>().filter(|_| is_first) else { return };
        let link = context.link();
        let resized = link.callback(Message::Resized);
        let layers = self.layers.insert(Layers::new(&root));
        let mut listeners = input::listen(&root, self.gestures.holding(), link.callback(Message::Input));
        listeners
            .extend(crate::HAS_EVERY_LAB.then(|| layers.on_context_lost(link.callback(|()| Message::ContextLost))));
        self.connections = Some((SizeWatch::new(&root, move |size| resized.emit(size)), listeners));
    }
}
