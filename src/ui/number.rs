//! A number that can be dragged sideways, stepped with the arrow keys, or typed over.

use std::cell::Cell;

use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::{Edit, formula};
use crate::math::exact::{self, Exact};
use crate::math::tidy::Step;
use crate::notation::formula::Formula;
use crate::notation::{function, number, prose};
use crate::platform::pointer::{self, Followed};

const PIXELS_PER_STEP: f64 = 6.0;

/// Which values a number may take, and how finely a drag moves it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub range: [f64; 2],
    /// Steps are about a tenth of the value's size, but never finer than this.
    pub finest: f64,
}

impl Scale {
    pub const ANY: Self = Self { range: [-1e50, 1e50], finest: 0.1 };

    fn stepped(self, value: f64, steps: f64) -> Exact {
        let step = Step::power_below((value.abs() / 10.0).max(self.finest));
        let [lowest, highest] =
            [(self.range[0] / step.size() - 1e-9).ceil(), (self.range[1] / step.size() + 1e-9).floor()];
        step.round_exact((value / step.size() + steps).max(lowest).min(highest) * step.size())
    }

    fn read(self, text: &str) -> Result<Exact, String> {
        let value = function::read_exact(text)?;
        let [low, high] = self.range.map(|end| number::rounded(end, 6));
        let is_allowed = (self.range[0]..=self.range[1]).contains(&exact::float(&value));
        if is_allowed { Ok(value) } else { Err(format!("{} is not between {low} and {high}.", prose::quote(text))) }
    }
}

thread_local! {
    static WAS_DRAGGED: Cell<bool> = const { Cell::new(false) };
}

/// Whether the click being handled only ends a drag of a number.
pub fn click_ends_drag() -> bool {
    WAS_DRAGGED.take()
}

pub fn scrub(down: &PointerEvent, value: f64, scale: Scale, on_edit: Callback<Edit<Exact>>) {
    WAS_DRAGGED.set(false);
    pointer::follow(down, move |followed| match followed {
        Followed::Moved(pixels) if pixels.abs() >= PIXELS_PER_STEP || WAS_DRAGGED.get() => {
            WAS_DRAGGED.set(true);
            on_edit.emit(Edit::Live(scale.stepped(value, (pixels / PIXELS_PER_STEP).trunc())));
        }
        Followed::Moved(_) => {}
        Followed::Released | Followed::Cancelled => {
            on_edit.emit(if matches!(followed, Followed::Released) { Edit::End } else { Edit::Cancel });
            // The click, if one comes, is dispatched before any timer.
            gloo_timers::callback::Timeout::new(0, || WAS_DRAGGED.set(false)).forget();
        }
    });
}

#[derive(Properties, PartialEq)]
pub struct NumberProps {
    pub label: AttrValue,
    pub value: f64,
    pub shown: Formula,
    pub scale: Scale,
    pub on_edit: Callback<Edit<Exact>>,
}

pub enum Message {
    StartTyping,
    /// Whether focus should come back from the input.
    Commit(bool),
    Abandon,
}

#[derive(Default)]
pub struct Number {
    node: NodeRef,
    is_typing: bool,
    wants_focus: bool,
    refusal: Option<String>,
}

impl Component for Number {
    type Message = Message;
    type Properties = NumberProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match (message, self.is_typing) {
            (Message::StartTyping, false) => (self.is_typing, self.wants_focus) = (true, true),
            (Message::Abandon, true) => (self.is_typing, self.wants_focus, self.refusal) = (false, true, None),
            (Message::Commit(refocuses), true) => {
                let text = self.node.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default();
                let is_untouched = text == starting_text(props);
                self.refusal = if is_untouched {
                    None
                } else {
                    props.scale.read(&text).map(|value| props.on_edit.emit(Edit::Step(value))).err()
                };
                (self.is_typing, self.wants_focus) = (self.refusal.is_some(), refocuses && self.refusal.is_none());
            }
            _ => return false,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (NumberProps { label, value, shown, scale, on_edit }, link) = (context.props(), context.link());
        if self.is_typing {
            let onkeydown = link.batch_callback(|event: KeyboardEvent| match event.key().as_str() {
                "Enter" => Some(Message::Commit(true)),
                "Escape" => Some(Message::Abandon),
                _ => None,
            });
            return html! {
                <span class="number-typing" key="typing">
                    <input ref={&self.node} aria-label={label} size="5" autocomplete="off" autocapitalize="off"
                        {onkeydown} onblur={link.callback(|_| Message::Commit(false))} />
                    if let Some(refusal) = &self.refusal { <span class="bubble" role="alert">{ refusal }</span> }
                </span>
            };
        }
        let (value, scale, dragged, keyed) = (*value, *scale, on_edit.clone(), on_edit.clone());
        let onkeydown = link.batch_callback(move |event: KeyboardEvent| {
            let steps = match event.key().as_str() {
                "ArrowRight" | "ArrowUp" => 1.0,
                "ArrowLeft" | "ArrowDown" => -1.0,
                "Enter" => return Some(Message::StartTyping),
                _ => return None,
            };
            event.prevent_default();
            keyed.emit(Edit::Live(scale.stepped(value, steps)));
            None
        });
        html! {
            <span class="number adjustable" key="shown" ref={&self.node} role="spinbutton" tabindex="0"
                aria-label={label} aria-valuenow={number::typed(value)} {onkeydown} onkeyup={on_edit.reform(|_| Edit::End)}
                onpointerdown={move |event: PointerEvent| scrub(&event, value, scale, dragged.clone())}
                onclick={link.batch_callback(|_| (!click_ends_drag()).then_some(Message::StartTyping))}>
                { formula::number(shown) }
            </span>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Some(element) = self.node.cast::<HtmlElement>().filter(|_| std::mem::take(&mut self.wants_focus)) else {
            return;
        };
        element.focus().ok();
        if let Some(input) = self.node.cast::<HtmlInputElement>().filter(|_| self.is_typing) {
            input.set_value(&starting_text(context.props()));
            input.select();
        }
    }
}

fn starting_text(props: &NumberProps) -> String {
    if matches!(props.shown, Formula::Number(_)) { number::typed(props.value) } else { props.shown.typed() }
}
