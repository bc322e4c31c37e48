//! The controls of the double slit, the spin experiments and the photoelectric tube.

use yew::prelude::*;

use super::{quantity, slid};
use crate::labs::quantum::experiment::numbers;
use crate::labs::quantum::model::Action;
use crate::labs::quantum::photoelectric::{METALS, Photoelectric, VOLTAGES, WAVELENGTHS, WORKS};
use crate::labs::quantum::slits::{self, LENGTHS, PARTICLES, Slits};
use crate::labs::quantum::spin::{FIELDS, MOST_ANALYSERS, PARTS, PULSES, Spin, TUNINGS};
use crate::labs::view::{Field, Page};
use crate::notation::link::Keys;
use crate::notation::number;
use crate::ui::{Edit, controls};

pub fn slits(own: &Slits, page: &Page<Action>) -> [Html; 2] {
    let particle = |((name, is_electron), title): ((&str, bool), &'static str)| {
        controls::chip(
            title,
            is_electron == own.is_electron,
            page.set_all(numbers(&slits::usual(is_electron)).with("particle", name)),
        )
    };
    let input = html! {
        <div class="group">
            <div class="chips">{ for PARTICLES.into_iter().zip(["Photons", "Electrons"]).map(particle) }{ controls::switch("Close one", own.is_closed, page.set("closed", u8::from(!own.is_closed))) }</div>
            { slid(page, ["wavelength", "λ", "nm"], own.wavelength, LENGTHS, if own.is_electron { [0.01, 0.1, 0.001] } else { [380.0, 750.0, 5.0] }) }
            { slid(page, ["overlap", "overlap", ""], own.overlap, [0.0, 1.0], [0.0, 1.0, 0.05]) }
            <p class="note">{ "Of a which-path detector’s two states: at 1 it knows nothing, at 0 everything." }</p>
        </div>
    };
    let sizes = [
        (["separation", "separation", "mm"], own.separation),
        (["width", "slit width", "mm"], own.width),
        (["distance", "to the screen", "m"], own.distance),
    ];
    [input, html! { <p class="settings">{ for sizes.map(|(words, value)| quantity(page, words, value, LENGTHS)) }</p> }]
}

pub fn spin(own: &Spin, page: &Page<Action>) -> [Html; 2] {
    let part = |((name, is_resonance), title): ((&str, bool), &'static str)| {
        controls::chip(
            title,
            is_resonance == own.is_resonance,
            page.set_all(Keys::default().with("part", name).with("t", "")),
        )
    };
    let listed = |angles: &[f64]| number::typed_list(angles.iter().copied());
    let (earlier, last) = own.angles.split_at(own.angles.len() - 1);
    let content = if own.is_resonance {
        html! {
            <>
                { slid(page, ["pulse", "pulse", "°"], own.pulse, PULSES, [0.0, 360.0, 5.0]) }
                { slid(page, ["tuning", "tuning", ""], own.tuning, TUNINGS, [0.6, 1.4, 0.01]) }
                <p class="settings">{ quantity(page, ["field", "field", "T"], own.field, FIELDS) }</p>
            </>
        }
    } else {
        html! {
            <div class="labelled">
                <span>{ "angles" }</span>
                { controls::text_field("Angles, in degrees", listed(&own.angles), page.retype("angles").reform(Edit::Step)) }
                if !earlier.is_empty() { { controls::icon_button("Remove the last analyser", controls::MINUS_ICON, page.set("angles", listed(earlier))) } }
                if own.angles.len() < MOST_ANALYSERS { { controls::icon_button("Add an analyser before the last", controls::PLUS_ICON, page.set("angles", listed(&[earlier, &[*earlier.last().unwrap_or(&last[0])], last].concat()))) } }
            </div>
        }
    };
    [
        html! { <div class="group"><div class="chips">{ for PARTS.into_iter().zip(["Stern–Gerlach", "Resonance"]).map(part) }</div>{ content }</div> },
        Html::default(),
    ]
}

pub fn photoelectric(own: &Photoelectric, page: &Page<Action>) -> [Html; 2] {
    let names = METALS.iter().map(|(name, _)| (*name).to_owned()).chain(["Other".to_owned()]).collect();
    let on_pick = page
        .retype("work")
        .filter_reform(|index: usize| METALS.get(index).map(|(_, work)| Edit::Step(number::typed(*work))));
    let metal = controls::select(
        "Metal",
        names,
        METALS.iter().position(|(_, work)| *work == own.work).unwrap_or(METALS.len()),
        Callback::from(move |index| {
            on_pick.emit(index);
        }),
    );
    let input = html! {
        <div class="group">
            <div class="labelled">{ metal }<span class="settings">{ quantity(page, ["work", "work function", "eV"], own.work, WORKS) }</span></div>
            { slid(page, ["wavelength", "λ", "nm"], own.wavelength, WAVELENGTHS, [150.0, 800.0, 5.0]) }
            { slid(page, ["intensity", "intensity", ""], own.intensity, [0.0, 1.0], [0.0, 1.0, 0.05]) }
            { slid(page, ["voltage", "voltage", "V"], own.voltage, VOLTAGES, [-5.0, 5.0, 0.05]) }
        </div>
    };
    let record = html! { if own.stopping_voltage() > 0.0 && !page.hides_answer && page.refusal("measured").is_none() { <button class="link" onclick={page.set("measured", own.recorded())}>{ "Record this" }</button> } };
    let field = Field {
        key: "measured",
        label: "Measurements",
        source: own.measured.clone(),
        text: own.measured.clone(),
        is_multiline: true,
        touch_keys: ",.",
    };
    let measured = html! { <>{ page.editor(field, Html::default()) }<p class="note">{ "A line for each: wavelength or frequency, then stopping voltage." }</p></> };
    [input, controls::section_with("Your measurements", record, measured)]
}
