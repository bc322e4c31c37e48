//! The potential, the starting state and the two measurements.

use yew::prelude::*;

use super::quantity;
use crate::labs::quantum::model::{Action, Quantum};
use crate::labs::quantum::waves::MASSES;
use crate::labs::quantum::waves::typed::{self, FARTHEST, Formula};
use crate::labs::view::{Field, Page};
use crate::math::exact::Exact;
use crate::math::tidy;
use crate::notation::link::Keys;
use crate::notation::{number, typeset};
use crate::ui::formula::{self, Adjust};
use crate::ui::number::Scale;
use crate::ui::{Edit, controls, dial};

/// Its numbers can be dragged. With no formula, it shows only a text that was refused.
fn card(page: &Page<Action>, [key, label, symbol]: [&'static str; 3], formula: Option<&Formula>) -> Html {
    let text = formula.map(|own| own.text.clone()).unwrap_or_default();
    let shown = formula.map(|Formula { expression, .. }| {
        let own = expression.clone();
        let changed = move |(index, value): (usize, Exact)| {
            let mut changed = own.clone();
            changed.coefficients_mut().into_iter().nth(index).into_iter().for_each(|slot| *slot = value.clone());
            typeset::expression(&changed).typed()
        };
        let adjust = Adjust {
            scale: Scale { range: [0.0, FARTHEST], finest: 0.01 },
            on_edit: page.retype(key).reform(move |edit: Edit<_>| edit.map(&changed)),
        };
        html! { <div class="row"><span class="note">{ symbol }</span>{ formula::adjustable_math(&typeset::expression(expression), Some(&adjust)) }</div> }
    });
    page.editor(
        Field { key, label, source: text.clone(), text, is_multiline: false, touch_keys: "−+/^()xi" },
        shown.unwrap_or_default(),
    )
}

pub fn controls(model: &Quantum, page: &Page<Action>) -> [Html; 2] {
    let (waves, walls) = (&model.waves, model.waves.well.walls);
    let link = |words: &'static str, keys: Keys| html! { <button class="link" onclick={page.set_all(keys)}>{ words }</button> };
    let wall = |side: usize| {
        let on_edit = page
            .retype("box")
            .reform(move |edit: Edit<f64>| edit.map(|value| number::typed_list([walls[1 - side], value])));
        dial::number(
            ["Left wall", "Right wall"][side].to_owned(),
            walls[side],
            Scale { range: [-FARTHEST, FARTHEST], finest: 0.1 },
            &on_edit,
        )
    };
    let potential = html! {
        <>
            if waves.formula.is_some() || page.refusal("v").is_some() { { card(page, ["v", "Potential", "V ="], waves.formula.as_ref()) } }
            <p class="settings"><span>{ "walls " }{ wall(0) }{ " to " }{ wall(1) }{ " nm" }</span>{ quantity(page, ["mass", "mass", "mₑ"], waves.well.mass, MASSES) }</p>
        </>
    };
    let other_potential = if waves.formula.is_some() {
        link("Draw it", Keys::default().with("knots", waves.knots()))
    } else {
        link("Type it", Keys::default().with("knots", "").with("v", &waves.last_typed))
    };
    let length = waves.well.length();
    let packet =
        typed::packet(tidy::near(waves.well.place(0.4), length / 50.0), tidy::significant(length / 20.0, 1), 0.0);
    let (other_state, state) = if waves.psi.is_some() || page.refusal("psi").is_some() {
        (
            link("Mix levels", Keys::default().with("psi", "").with("mix", &waves.mix).with("t", "0")),
            card(page, ["psi", "Wave", "Ψ ="], waves.psi.as_ref()),
        )
    } else {
        let field =
            controls::text_field("Amplitudes of the levels", waves.mix.clone(), page.retype("mix").reform(Edit::Step));
        (
            link("Use a packet", Keys::default().with("psi", packet).with("t", "0")),
            html! { <div class="labelled"><span>{ "amplitudes" }</span>{ field }</div> },
        )
    };
    let measure = html! { <div class="buttons"><button onclick={page.click(Action::MeasurePosition)}>{ "Position" }</button><button onclick={page.click(Action::MeasureEnergy)}>{ "Energy" }</button></div> };
    [
        html! { <>{ controls::section_with("Potential, in eV", other_potential, potential) }{ controls::section_with("Starting wave", other_state, state) }</> },
        html! { if !page.hides_answer { { controls::section("Measure", measure) } } },
    ]
}
