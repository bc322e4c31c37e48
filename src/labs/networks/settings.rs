//! A network's settings as link keys, and the rival's as changes to them.

use crate::labs::optimisers;
use crate::labs::reader::{self, Reader};
use crate::math::network::{Activation, Init, Setup};
use crate::math::optimiser::{Method, Settings};
use crate::notation::link::Keys;
use crate::notation::{Reading, number, prose};

pub const ACTIVATIONS: [(&str, Activation); 4] = [
    ("relu", Activation::Relu),
    ("tanh", Activation::Tanh),
    ("sigmoid", Activation::Sigmoid),
    ("linear", Activation::Linear),
];
pub const INITS: [(&str, Init); 6] = [
    ("zero", Init::Zero),
    ("constant", Init::Constant),
    ("small", Init::Small),
    ("large", Init::Large),
    ("xavier", Init::Xavier),
    ("kaiming", Init::Kaiming),
];
pub const RATES: [f64; 2] = [1e-9, 1e3];
pub const PENALTIES: [f64; 2] = [0.0, 10.0];
pub const DROPOUTS: [f64; 2] = [0.0, 0.95];
pub const MOST_BATCH: usize = 2_000;
pub const MOST_SEED: usize = 1_000_000_000;
const DEEPEST: usize = 16;
const WIDEST: usize = 256;

/// `8,8,4`, or `256x12` for twelve of 256.
fn read_layers(text: &str) -> Reading<Vec<usize>> {
    let mut widths = Vec::new();
    for part in text
        .trim_matches(['[', ']', '(', ')', ' '])
        .split([',', ';', ' '])
        .filter(|part| !part.is_empty() && !part.eq_ignore_ascii_case("none"))
    {
        let (width, count) = part.split_once(['x', 'X', '×', '*']).unwrap_or((part, "1"));
        widths.extend(vec![reader::whole(width, [1, WIDEST])?; reader::whole(count, [1, DEEPEST])?]);
        if widths.len() > DEEPEST {
            return Err(format!("The limit is {DEEPEST} hidden layers."));
        }
    }
    Ok(widths)
}

pub fn write_layers(widths: &[usize]) -> String {
    let run = |run: &[usize]| {
        if run.len() > 3 {
            format!("{}x{}", run[0], run.len())
        } else {
            run.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
        }
    };
    if widths.is_empty() {
        "none".to_owned()
    } else {
        widths.chunk_by(|a, b| a == b).map(run).collect::<Vec<_>>().join(",")
    }
}

/// Layers that are refused stay as `last`.
pub fn read(reader: &mut Reader, last: &[usize]) -> Setup {
    let hidden =
        if reader.has("layers") { reader.take("layers", read_layers).unwrap_or(last.to_vec()) } else { vec![8, 8] };
    let (has_norm, method) =
        (reader.flag("bn").unwrap_or(false), reader.take("opt", optimisers::read).unwrap_or(Method::Adam));
    let read_batch = |text: &str| match reader::whole(text, [1, MOST_BATCH])? {
        1 if has_norm => Err("Batch norm needs two rows or more in a batch.".to_owned()),
        size => Ok(size),
    };
    Setup {
        hidden,
        has_norm,
        activation: reader.take("act", |text| reader::one_of(text, &ACTIVATIONS)).unwrap_or(Activation::Relu),
        init: reader
            .take("init", |text| {
                if text.trim().eq_ignore_ascii_case("he") { Ok(Init::Kaiming) } else { reader::one_of(text, &INITS) }
            })
            .unwrap_or(Init::Kaiming),
        dropout: reader.number("dropout", DROPOUTS).unwrap_or(0.0),
        l1: reader.number("l1", PENALTIES).unwrap_or(0.0),
        l2: reader.number("l2", PENALTIES).unwrap_or(0.0),
        augment: reader.number("augment", [0.0, 1.0]).unwrap_or(0.0),
        optimiser: Settings { method, rate: reader.number("lr", RATES).unwrap_or(0.01), beta: 0.9, decay: 0.0 },
        batch: reader.take("batch", read_batch).unwrap_or(10),
        seed: reader.take("seed", |text| reader::whole(text, [0, MOST_SEED])).unwrap_or(1) as u64,
    }
}

pub fn keys(setup: &Setup) -> Keys {
    let keys = Keys::default()
        .with("layers", write_layers(&setup.hidden))
        .with("act", reader::name_of(setup.activation, &ACTIVATIONS))
        .with("init", reader::name_of(setup.init, &INITS))
        .with("bn", u8::from(setup.has_norm).to_string())
        .with("opt", optimisers::link_name(setup.optimiser.method));
    let numbers = [
        ("lr", setup.optimiser.rate),
        ("batch", setup.batch as f64),
        ("dropout", setup.dropout),
        ("l1", setup.l1),
        ("l2", setup.l2),
        ("augment", setup.augment),
        ("seed", setup.seed as f64),
    ];
    numbers.into_iter().fold(keys, |keys, (key, value)| keys.with(key, number::typed(value)))
}

/// `init:kaiming;bn:1`: the changes, and the setup that they make of `first`.
pub fn read_rival(text: &str, first: &Setup) -> Reading<(Keys, Setup)> {
    let mut changes = Keys::parse(&text.replace(';', "&").replace(':', "="));
    changes.retain(|key| key != "same");
    let mut reader = Reader::new(keys(first).with_all(&changes));
    let setup = read(&mut reader, &first.hidden);
    match (reader.refusals.first(), reader.unread().first()) {
        (Some(refusal), _) => Err(format!("{}: {}", refusal.key, refusal.fault.message)),
        (_, Some(key)) => Err(format!("A network has no setting {}.", prose::quote(key))),
        _ if changes.get("seed").is_some() => Err("The two share their seed.".to_owned()),
        _ => Ok((changes, setup)),
    }
}

pub fn write_rival(changes: &Keys) -> String {
    Some(changes.iter().map(|(key, value)| format!("{key}:{value}")).collect::<Vec<_>>().join(";"))
        .filter(|text| !text.is_empty())
        .unwrap_or("same".to_owned())
}

/// A few words on how `own` differs from `other`.
pub fn difference(own: &Setup, other: &Setup) -> String {
    let (own, other) = (keys(own), keys(other));
    let words = |(key, value): (&str, &str)| match (key, value) {
        ("bn", "0") => "no batch norm".to_owned(),
        ("bn", _) => "batch norm".to_owned(),
        ("init", _) => format!("{value} weights"),
        ("act" | "opt", _) => value.to_owned(),
        ("lr", _) => format!("η = {value}"),
        (_, "0") => format!("no {}", key.replace("augment", "augmentation").replace("l1", "L1").replace("l2", "L2")),
        _ => format!("{} {value}", key.replace("l1", "L1").replace("l2", "L2")),
    };
    own.iter().filter(|(key, value)| other.get(key) != Some(value)).map(words).take(2).collect::<Vec<_>>().join(", ")
}
