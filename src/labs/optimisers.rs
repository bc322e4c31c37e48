//! The optimisers' names, for Descent and Networks.

use super::reader;
use crate::math::optimiser::Method;
use crate::notation::Reading;

/// Each method's name in links, and on the page.
const METHODS: [(&str, &str, Method); 6] = [
    ("gd", "Gradient descent", Method::Plain),
    ("momentum", "Momentum", Method::Momentum),
    ("nesterov", "Nesterov", Method::Nesterov),
    ("adagrad", "AdaGrad", Method::AdaGrad),
    ("rmsprop", "RMSProp", Method::RmsProp),
    ("adam", "Adam", Method::Adam),
];

fn names(method: Method) -> (&'static str, &'static str, Method) {
    METHODS.into_iter().find(|(.., known)| *known == method).expect("every method has names")
}

pub fn link_name(method: Method) -> &'static str {
    names(method).0
}

pub fn title(method: Method) -> &'static str {
    names(method).1
}

pub fn read(text: &str) -> Reading<Method> {
    reader::one_of(text, &METHODS.map(|(name, _, method)| (name, method)))
}
