//! Formulas as MathML.

use yew::prelude::*;

use super::Edit;
use super::number::{Scale, scrub};
use crate::math::exact::Exact;
use crate::notation::formula::{Formula, Span};

/// In characters.
const LONGEST_UNBROKEN: usize = 18;

/// What happens when one of a formula's adjustable numbers is dragged.
pub struct Adjust {
    pub scale: Scale,
    pub on_edit: Callback<Edit<(usize, Exact)>>,
}

pub fn math(formula: &Formula) -> Html {
    html! { <math>{ node(formula, None) }</math> }
}

/// A whole number or decimal is plain text in the same type, which is much cheaper to lay out than a `<math>`.
pub fn number(formula: &Formula) -> Html {
    if formula.is_tall() { math(formula) } else { formula.plain().into() }
}

/// The same for any formula that loses nothing on one line of text.
pub fn light(formula: &Formula) -> Html {
    if formula.is_tall() || formula.plain().contains(['^', '(']) { math(formula) } else { inline(formula) }
}

/// As one line of text, with fractions slanted.
pub fn inline(formula: &Formula) -> Html {
    let span = |span: Span| {
        if span.is_italic {
            html! { <i>{ span.text }</i> }
        } else {
            with_index(&span)
        }
    };
    formula.spans().into_iter().map(span).collect()
}

/// The type has no subscript digits of its own.
fn with_index(span: &Span) -> Html {
    match span.index_and_rest() {
        (index, rest) if index.is_empty() => rest.into(),
        (index, rest) => html! { <><sub>{ index }</sub>{ rest }</> },
    }
}

/// For an input card. A long formula is set smaller, and in pieces so that it can wrap between its terms.
pub fn adjustable_math(formula: &Formula, adjust: Option<&Adjust>) -> Html {
    let math = |formula: &Formula| html! { <math>{ node(formula, adjust) }</math> };
    if formula.plain().chars().count() <= LONGEST_UNBROKEN {
        return html! { <span class="formula">{ math(formula) }</span> };
    }
    let items = formula.flattened();
    let terms = items.chunk_by(|_, next| !matches!(next, Formula::Operator("+" | "−") | Formula::Relation(_)));
    html! { <span class="formula long">{ for terms.map(|term| math(&Formula::Row(term.to_vec()))) }</span> }
}

fn element(tag: &'static str, children: impl IntoIterator<Item = Html>) -> Html {
    html! { <@{tag}>{ children.into_iter().collect::<Html>() }</@> }
}

fn leaf(tag: &'static str, text: &str) -> Html {
    // The style sheet slants names; left alone, Firefox would first swap in an italic letter.
    html! { <@{tag} mathvariant={(tag == "mi").then_some("normal")}>{ text }</@> }
}

fn node(formula: &Formula, adjust: Option<&Adjust>) -> Html {
    let child = |formula: &Formula| node(formula, adjust);
    let fenced = |open: &'static str, inner: &Formula, close| {
        let fence = |symbol: &'static str| html! { <mo stretchy={inner.is_tall().to_string()}>{ symbol }</mo> };
        element("mrow", [fence(open), child(inner), fence(close)])
    };
    match formula {
        Formula::Number(text) => leaf("mn", text),
        Formula::Name(name) => match Formula::split_name(name) {
            (stem, "") => leaf("mi", stem),
            (stem, index) => element("msub", [leaf("mi", stem), leaf("mn", index)]),
        },
        Formula::Text(text) => leaf("mtext", &text.replace(' ', "\u{a0}")),
        Formula::Operator(symbol) | Formula::Relation(symbol) => html! { <mo form="infix">{ *symbol }</mo> },
        Formula::Minus => html! { <mo form="prefix">{ "−" }</mo> },
        Formula::Comma => html! { <mo rspace="0.4em">{ "," }</mo> },
        Formula::Row(items) => element("mrow", items.iter().map(child)),
        Formula::Fraction(parts) => element("mfrac", parts.iter().map(child)),
        Formula::Power(parts) => element("msup", parts.iter().map(child)),
        Formula::Root(inner) => element("msqrt", [child(inner)]),
        Formula::Brackets(inner) => fenced("(", inner, ")"),
        Formula::Bars(inner) => fenced("|", inner, "|"),
        &Formula::Adjustable(index, value, ref inner) => match adjust {
            Some(&Adjust { scale, ref on_edit }) => {
                let on_edit = on_edit.reform(move |edit: Edit<Exact>| edit.map(|value| (index, value)));
                let onpointerdown = move |event: PointerEvent| scrub(&event, value, scale, on_edit.clone());
                html! { <mrow class="adjustable" {onpointerdown}>{ child(inner) }</mrow> }
            }
            None => child(inner),
        },
    }
}
