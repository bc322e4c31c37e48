//! The data, the network, each view's own settings, and the transport.

use yew::prelude::*;

use super::material::{CLASSES, KINDS, Kind, SIZES};
use super::model::{self, Action, Networks, PACES, VIEWS, View};
use super::settings::{self, ACTIVATIONS, DROPOUTS, INITS, MOST_BATCH, MOST_SEED, PENALTIES, RATES};
use super::training::MOST_EPOCHS;
use crate::labs::optimisers;
use crate::labs::view::{LabView, Page, Parts};
use crate::math::optimiser::Method;
use crate::math::tidy;
use crate::notation::link::Keys;
use crate::notation::{number, prose};
use crate::scene::shape::Marker;
use crate::ui::number::Scale;
use crate::ui::slider::Slider;
use crate::ui::{Edit, controls, dial};

/// Controls that give link keys new values: those of the lab, or of the rival network.
struct Desk<'a> {
    page: &'a Page<'a, Action>,
    rival: Option<Keys>,
}

impl Desk<'_> {
    fn edit<Value: 'static>(
        &self,
        key: &'static str,
        write: impl Fn(Value) -> String + 'static,
    ) -> Callback<Edit<Value>> {
        let rival = self.rival.clone();
        self.page.wiring.retype.reform(move |edit: Edit<Value>| {
            edit.map(|value| model::changed(rival.as_ref(), Keys::default().with(key, write(value))))
        })
    }

    fn select(&self, [key, label]: [&'static str; 2], choices: Vec<(String, String)>, current: &str) -> Html {
        let (names, titles): (Vec<String>, Vec<String>) = choices.into_iter().unzip();
        controls::select(
            label,
            titles,
            names.iter().position(|name| name == current).unwrap_or(0),
            self.edit(key, move |index: usize| names[index].clone()).reform(Edit::Step),
        )
    }

    fn number(&self, [key, label]: [&'static str; 2], value: f64, range: [f64; 2], finest: f64) -> Html {
        let write = move |value: f64| number::typed(if finest == 1.0 { value.round() } else { value });
        html! { <span>{ label }{ " " }{ dial::number(label.to_owned(), value, Scale { range, finest }, &self.edit(key, write)) }</span> }
    }

    /// Its slider covers these powers of ten; the lowest stands for zero, if that is allowed.
    fn decades(&self, names @ [key, label]: [&'static str; 2], value: f64, range: [f64; 2], powers: [f64; 2]) -> Html {
        let slider = Slider::new(
            format!("{label}, on a log scale"),
            powers,
            0.1,
            value.log10().max(powers[0]),
            number::rounded(value, 2),
        );
        let write = move |power: f64| {
            number::typed(if power <= powers[0] && range[0] == 0.0 {
                0.0
            } else {
                tidy::significant(10f64.powf(power), 2)
            })
        };
        html! { <div class="dial"><span class="settings">{ self.number(names, value, range, if range[0] == 0.0 { 1e-4 } else { 0.0 }) }</span>{ slider.view(self.edit(key, write)) }</div> }
    }

    fn share(&self, [key, label]: [&'static str; 2], value: f64, range: [f64; 2]) -> Html {
        dial::dial(
            label.into(),
            Slider::new(label, range, 0.05, value, number::rounded(value, 2)),
            Scale { range, finest: 0.01 },
            self.edit(key, number::typed),
        )
    }
}

fn titled<Value>(choices: &[(&str, Value)], titles: &[&str]) -> Vec<(String, String)> {
    choices.iter().zip(titles).map(|((name, _), title)| ((*name).to_owned(), (*title).to_owned())).collect()
}

fn data(model: &Networks, desk: &Desk) -> Html {
    let (choice, keys) = (&model.choice, model.choice.keys());
    let kinds = desk.select(
        ["data", "Data"],
        titled(&KINDS, &["Circle", "XOR", "Moons", "Spiral", "Noisy curve", "Drawn by hand", "Digits", "Your table"]),
        keys.get("data").unwrap_or_default(),
    );
    let size = desk.number(["size", "rows"], choice.size() as f64, SIZES.map(|own| own as f64), 1.0);
    let brush = |class: usize| {
        controls::chip(
            format!("{} {}", Marker::of_class(class).glyph(), class + 1),
            class == model.brush,
            desk.page.set("brush", class + 1),
        )
    };
    let outline =
        model.training.shown.as_ref().map(|shown| &shown.slice.outline).filter(|outline| !outline.offered.is_empty());
    let target = outline.map(|outline| {
        desk.select(
            ["target", "Column to predict"],
            outline.offered.iter().map(|(place, name)| ((place + 1).to_string(), prose::shorten(name, 28))).collect(),
            &(outline.chosen + 1).to_string(),
        )
    });
    let content = html! {
        <>
            <div class="labelled">
                { kinds }
                if let Kind::Pattern(_) | Kind::Digits = choice.kind {
                    <span class="settings">{ size }if choice.kind != Kind::Digits { { desk.number(["noise", "noise"], choice.noise(), [0.0, 1.0], 0.01) } }</span> }
            </div>
            if choice.kind == Kind::Drawn { <div class="chips" role="group" aria-label="Class to draw">{ for (0..CLASSES).map(brush) }</div> }
            if choice.kind == Kind::File {
                <div>{ desk.page.file_chooser(choice.file.open_name(), &choice.file.hint()) }</div>
                if let Some(target) = target { <div class="labelled"><span>{ "predict" }</span>{ target }</div> } }
        </>
    };
    controls::section("Data", content)
}

fn of_view(model: &Networks, own: &Desk, shared: &Desk) -> Html {
    let (setup, keys) = (model.setup_of(model.chosen), settings::keys(model.setup_of(model.chosen)));
    let rate = own.decades(["lr", "η"], setup.optimiser.rate, RATES, [-4.0, 1.0]);
    let batch = own.number(["batch", "batch"], setup.batch as f64, [1.0, MOST_BATCH as f64], 1.0);
    let init = |((name, init), title): ((&'static str, _), &'static str)| {
        controls::chip(title, init == setup.init, own.edit("init", move |_| name.to_owned()).reform(Edit::Step))
    };
    let has_norm = setup.has_norm;
    match model.view {
        View::Train => html! {
            <>
                <div class="labelled">
                    { own.select(["opt", "Optimiser"], Method::ALL.map(|own| (optimisers::link_name(own).to_owned(), optimisers::title(own).to_owned())).into(), keys.get("opt").unwrap_or_default()) }
                    <span class="settings">{ batch }{ shared.number(["seed", "seed"], setup.seed as f64, [0.0, MOST_SEED as f64], 1.0) }</span>
                </div>
                { rate }
            </>
        },
        View::Signal => {
            html! { <div class="chips" role="group" aria-label="Starting weights">{ for INITS.into_iter().zip(["Zero", "Constant", "Too small", "Too large", "Xavier", "Kaiming"]).map(init) }</div> }
        }
        View::Norm => html! {
            <>
                { controls::switch("Batch norm", has_norm, own.edit("bn", move |_| u8::from(!has_norm).to_string()).reform(Edit::Step)) }
                <p class="settings">{ batch }{ shared.number(["layer", "layer"], model.unit[0] as f64 + 1.0, [1.0, setup.hidden.len().max(1) as f64], 1.0) }{ shared.number(["unit", "unit"], model.unit[1] as f64 + 1.0, [1.0, 256.0], 1.0) }</p>
                { rate }
            </>
        },
        View::Overfit => {
            html! { <>{ own.decades(["l1", "L1"], setup.l1, PENALTIES, [-5.0, -1.0]) }{ own.decades(["l2", "L2"], setup.l2, PENALTIES, [-5.0, -1.0]) }{ own.share(["dropout", "dropout"], setup.dropout, DROPOUTS) }</> }
        }
        View::Augment => own.share(["augment", "strength"], setup.augment, [0.0, 1.0]),
    }
}

fn transport(model: &Networks, desk: &Desk) -> Html {
    let (training, page) = (&model.training, desk.page);
    let notes =
        training.shown.as_ref().map(|shown| shown.slice.outline.notes.join(" ")).filter(|notes| !notes.is_empty());
    html! {
        <div class="card stacked sticky">
            <div class="timeline">
                <button class="primary" onclick={page.click(Action::Toggle)}>{ if training.is_running() { "Pause" } else { "Play" } }</button>
                <button onclick={page.click(Action::Step)}>{ "Step" }</button>
                <button onclick={page.click(Action::Reset)}>{ "Reset" }</button>
                { desk.select(["speed", "Speed"], titled(&PACES, &["Slow", "Normal", "Fast", "Full speed"]), crate::labs::reader::name_of(model.pace, &PACES)) }
                <span class="settings" data-samples={training.current().map(|slice| slice.reports[0].samples_seen.to_string())}>
                    { desk.number(["epochs", "epoch"], (training.reached() * 10.0).floor() / 10.0, [0.0, MOST_EPOCHS], 1.0) }
                    if model.rival.is_some() || training.wanted_seeds > 1 { { desk.number(["seeds", "seeds"], training.wanted_seeds as f64, [1.0, 10.0], 1.0) } }
                </span>
            </div>
            if let Some(notes) = notes { <p class="note" role="status" tabindex="0">{ notes }</p> }
        </div>
    }
}

impl LabView for Networks {
    fn view(&self, page: &Page<Action>) -> Parts {
        let (shared, own) = (
            Desk { page, rival: None },
            Desk { page, rival: self.rival.as_ref().filter(|_| self.chosen == 1).map(|(changes, _)| changes.clone()) },
        );
        let (keys, is_comparing) = (settings::keys(self.setup_of(self.chosen)), self.rival.is_some());
        let turned = Keys::default()
            .with("vs", if is_comparing { "" } else { "same" })
            .with("run", if is_comparing { "1" } else { "2" });
        let network = html! {
            <>
                if is_comparing { { page.tabs("run", &[("1", 0), ("2", 1)], &["Network A", "Network B"], self.chosen) } }
                <div class="labelled">
                    <span>{ "layers" }</span>
                    { controls::text_field("Hidden layers", keys.get("layers").unwrap_or_default().to_owned(), own.edit("layers", |text| text).reform(Edit::Step)) }
                    { own.select(["act", "Activation"], titled(&ACTIVATIONS, &["ReLU", "tanh", "sigmoid", "linear"]), keys.get("act").unwrap_or_default()) }
                </div>
            </>
        };
        let compare = controls::switch("Compare two", is_comparing, page.set_all(turned));
        Parts {
            input: html! {
                <>
                    { data(self, &shared) }
                    { controls::section_with("Network", compare, network) }
                    { page.tabs("view", &VIEWS, &["Train", "Signal", "Norm", "Overfit", "Augment"], self.view) }
                    <div class="group">{ of_view(self, &own, &shared) }</div>
                </>
            },
            controls: Html::default(),
            footer: transport(self, &shared),
        }
    }
}
