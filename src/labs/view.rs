//! What a lab's view is given, and what it hands back.

use std::any::Any;
use std::marker::PhantomData;

use web_sys::File;
use yew::prelude::*;

use super::lab::Lab;
use super::reader::Refusal;
use crate::notation::link::Keys;
use crate::ui::editor::Editor;
use crate::ui::{Edit, Surroundings};

pub trait LabView: Lab {
    /// The keys that the view edits as text, and whose refusals it therefore shows itself.
    const TYPED_KEYS: &'static [&'static str];

    fn view(&self, page: &Page<Self::Action>) -> Parts;
}

/// The shell places these around the verdict and the panels.
pub struct Parts {
    /// The problem itself. On a phone it stays above the pictures.
    pub input: Html,
    pub controls: Html,
    /// Cards under the pictures.
    pub footer: Html,
}

/// The shell's side of a view, whatever its lab.
pub struct Wiring {
    pub around: Surroundings,
    pub act: Callback<Edit<Box<dyn Any>>>,
    /// Gives some keys of the link new values.
    pub retype: Callback<Edit<Keys>>,
    pub open_file: Callback<File>,
}

pub struct Page<'a, Action> {
    pub wiring: &'a Wiring,
    refusals: &'a [Refusal],
    action: PhantomData<Action>,
}

/// A key that is edited as text.
pub struct Field {
    pub key: &'static str,
    pub label: &'static str,
    pub source: String,
    /// `source`, laid out for editing.
    pub text: String,
    pub is_multiline: bool,
    pub touch_keys: &'static str,
}

impl<'a, Action: 'static> Page<'a, Action> {
    pub fn new(wiring: &'a Wiring, refusals: &'a [Refusal]) -> Self {
        Self { wiring, refusals, action: PhantomData }
    }

    pub fn around(&self) -> &Surroundings {
        &self.wiring.around
    }

    /// For a widget that reports edits.
    pub fn edit<Value: 'static>(&self, action: impl Fn(Value) -> Action + 'static) -> Callback<Edit<Value>> {
        self.wiring.act.reform(move |edit: Edit<Value>| edit.map(|value| Box::new(action(value)) as Box<dyn Any>))
    }

    /// For anything that happens at once, as one undo step.
    pub fn on<Input: 'static>(&self, action: impl Fn(Input) -> Action + 'static) -> Callback<Input> {
        self.edit(action).reform(Edit::Step)
    }

    pub fn click(&self, action: Action) -> Callback<MouseEvent>
    where
        Action: Clone,
    {
        self.on(move |_| action.clone())
    }

    pub fn retype(&self, key: &str) -> Callback<Edit<String>> {
        let key = key.to_owned();
        self.wiring.retype.reform(move |edit: Edit<String>| edit.map(|text| Keys::default().with(&key, text)))
    }

    pub fn refusal(&self, key: &str) -> Option<&Refusal> {
        self.refusals.iter().find(|refusal| refusal.key == key)
    }

    pub fn editor(&self, field: Field, typeset: Html) -> Html {
        let refusal = self.refusal(field.key);
        let (source, text) =
            refusal.map_or((field.source, field.text), |refusal| (refusal.text.clone(), refusal.text.clone()));
        html! {
            <Editor label={field.label} {source} {text} is_multiline={field.is_multiline} keys={field.touch_keys}
                refusal={refusal.map(|refusal| AttrValue::from(refusal.message.clone()))} on_edit={self.retype(field.key)}>
                { typeset }
            </Editor>
        }
    }
}
