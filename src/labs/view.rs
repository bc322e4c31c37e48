//! What a lab's view is given, and what it hands back.

use std::any::Any;
use std::cell::RefCell;
use std::marker::PhantomData;

use web_sys::File;
use yew::prelude::*;

use super::lab::Lab;
use super::reader::Refusal;
use super::typed_matrix::TypedMatrix;
use crate::math::complex::float;
use crate::math::exact::Exact;
use crate::notation::doubt::{Change, Doubt, Offer};
use crate::notation::formula::Formula;
use crate::notation::link::Keys;
use crate::notation::{complex, prose};
use crate::scene::paint::Ink;
use crate::ui::editor::Editor;
use crate::ui::{Edit, Surroundings, controls, matrix};

type OnEntry = Callback<Edit<([usize; 2], Exact)>>;

/// In bytes; a longer entry is shown rounded.
const LONGEST_ENTRY: usize = 9;

/// The rows or columns of a matrix that fit in a card. `None` is a gap.
fn glimpse(count: usize) -> Vec<Option<usize>> {
    if count <= 5 { (0..count).map(Some).collect() } else { vec![Some(0), Some(1), None, Some(count - 1)] }
}

pub trait LabView: Lab {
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
    /// In an exercise. The footer is then left out, and the other parts must show only what was given.
    pub hides_answer: bool,
    refusals: &'a [Refusal],
    /// The keys that have had a text box, which shows their refusals.
    typed: RefCell<Vec<&'static str>>,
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
    pub fn new(wiring: &'a Wiring, refusals: &'a [Refusal], hides_answer: bool) -> Self {
        Self { wiring, hides_answer, refusals, typed: RefCell::default(), action: PhantomData }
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

    /// A button's press gives a key this value.
    pub fn set(&self, key: &str, value: impl ToString) -> Callback<MouseEvent> {
        self.set_all(Keys::default().with(key, value.to_string()))
    }

    /// A button's press gives these keys their values, in one undo step.
    pub fn set_all(&self, keys: Keys) -> Callback<MouseEvent> {
        self.wiring.retype.reform(move |_| Edit::Step(keys.clone()))
    }

    /// A row of tabs that set `key`. The choices are as in links, and `titles` as on the page.
    pub fn tabs<Value: PartialEq>(
        &self,
        key: &'static str,
        choices: &[(&str, Value)],
        titles: &[&'static str],
        current: Value,
    ) -> Html {
        let tab = |((name, value), title): (&(&str, Value), &&'static str)| {
            controls::chip(*title, *value == current, self.set(key, name))
        };
        html! { <div class="group">{ controls::tabs(key, choices.iter().zip(titles).map(tab)) }</div> }
    }

    /// With the name of the file that is open, or else a hint.
    pub fn file_chooser(&self, name: Option<&str>, hint: &str) -> Html {
        controls::file_chooser(
            name.map_or(hint.to_owned(), |name| prose::shorten(name, 36)),
            self.wiring.open_file.clone(),
        )
    }

    pub fn refusal(&self, key: &str) -> Option<&Refusal> {
        self.refusals.iter().find(|refusal| refusal.key == key)
    }

    /// Once the view is made, these are left for the shell to show.
    pub fn unshown_refusals(&self) -> Vec<Refusal> {
        self.refusals.iter().filter(|refusal| !self.typed.borrow().contains(&refusal.key.as_str())).cloned().collect()
    }

    pub fn editor(&self, field: Field, typeset: Html) -> Html {
        self.typed.borrow_mut().push(field.key);
        let refusal = self.refusal(field.key);
        let (source, text) =
            refusal.map_or((field.source, field.text), |refusal| (refusal.text.clone(), refusal.text.clone()));
        let fault = refusal.map(|refusal| refusal.fault.clone());
        let mend =
            fault.iter().flat_map(|fault| &fault.mend).map(|offer| self.offer(field.key, offer)).collect::<Html>();
        html! {
            <Editor label={field.label} {source} {text} is_multiline={field.is_multiline} keys={field.touch_keys} {fault} {mend} on_edit={self.retype(field.key)}>
                { typeset }
            </Editor>
        }
    }

    /// Small fractions can be scrubbed, if there is an `on_entry` to tell of their row and column.
    pub fn matrix_card(&self, [key, label]: [&'static str; 2], typed: &TypedMatrix, on_entry: Option<OnEntry>) -> Html {
        let (array, [rows, columns]) = (&typed.array, typed.matrix().size().map(glimpse));
        let entry = |row: Option<usize>, column: Option<usize>| match (row.zip(column), &on_entry) {
            (Some((row, column)), Some(on_entry))
                if array.is_fraction(row, column) && array.formula(row, column).plain().len() <= LONGEST_ENTRY =>
            {
                let on_edit = on_entry.reform(move |edit: Edit<Exact>| edit.map(|value| ([row, column], value)));
                matrix::entry(
                    format!("{label}, row {}, column {}", row + 1, column + 1),
                    &array.matrix.rows[row][column].re,
                    Ink::Column(column),
                    self.around(),
                    on_edit,
                )
            }
            (Some((row, column)), _) => {
                let shown = Some(array.formula(row, column))
                    .filter(|own| own.plain().len() <= if array.is_fraction(row, column) { LONGEST_ENTRY } else { 24 });
                matrix::tinted_entry(
                    &shown.unwrap_or_else(|| complex::float(float(&array.matrix.rows[row][column]), 3)),
                    Ink::Column(column),
                )
            }
            (None, _) => matrix::fixed_entry(&Formula::Number("…".to_owned())),
        };
        let shown = matrix::matrix(columns.iter().map(|&column| rows.iter().map(|&row| entry(row, column)).collect()));
        let field = Field {
            key,
            label,
            source: typed.text.clone(),
            text: typed.text.clone(),
            is_multiline: true,
            touch_keys: "−/;i[]",
        };
        html! {
            <>
                { self.editor(field, html! { <div class={classes!("row", "equation", (columns.len() > 3).then_some("tight"))}>{ shown }<span class="aside edit">{ "type or paste" }</span></div> }) }
                if self.refusal(key).is_none() { { self.doubts(key, &typed.doubts) } }
            </>
        }
    }

    /// Which reading was taken of the text in `key`, with a button for the other.
    pub fn doubts(&self, key: &str, doubts: &[Doubt]) -> Html {
        let doubt = |doubt: &Doubt| html! { <p>{ &doubt.taken }{ " " }{ for doubt.other.iter().map(|offer| self.offer(key, offer)) }</p> };
        html! { if !doubts.is_empty() { <div class="doubts" role="status">{ for doubts.iter().map(doubt) }</div> } }
    }

    fn offer(&self, key: &str, Offer { words, change }: &Offer) -> Html {
        let (key, value) = match change {
            Change::Text(text) => (key, text.clone()),
            Change::Parameter(letter) => ("param", letter.clone()),
            Change::Plain(is_plain) => ("plain", u8::from(*is_plain).to_string()),
        };
        // Were the text box to lose the focus, it would close, and this button would move from under the pointer.
        let onmousedown = |event: MouseEvent| event.prevent_default();
        html! { <button class="link" {onmousedown} onclick={self.retype(key).reform(move |_| Edit::Step(value.clone()))}>{ words }</button> }
    }
}
