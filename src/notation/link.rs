//! Links: `#/lab?key=value&key=value`. Values are percent-decoded only, so `+` stays a plus.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

/// What would end a value, or end the link when it is pasted into a message.
const ESCAPED: &AsciiSet =
    &CONTROLS.add(b' ').add(b'"').add(b'#').add(b'%').add(b'&').add(b'<').add(b'>').add(b'`').add(b'\\').add(b'|');

/// The format of links that this release writes, and the newest it reads.
pub const VERSION: usize = 1;
/// Far more than the longest lecture has.
pub const MOST_KEYS: usize = 1_000;

/// Keys and their values, in the order they were set.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Keys(Vec<(String, String)>);

impl Keys {
    /// It stops one past [`MOST_KEYS`].
    pub fn parse(query: &str) -> Self {
        let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let pairs =
            query.split('&').filter(|pair| !pair.is_empty()).map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        pairs
            .take(MOST_KEYS + 1)
            .fold(Self::default(), |keys, (key, value)| keys.with(&decode(key).to_ascii_lowercase(), decode(value)))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.iter().find(|(known, _)| *known == key).map(|(_, value)| value)
    }

    pub fn set(&mut self, key: &str, value: impl Into<String>) {
        match self.0.iter_mut().find(|(known, _)| known == key) {
            Some((_, old)) => *old = value.into(),
            None => self.0.push((key.to_owned(), value.into())),
        }
    }

    pub fn retain(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.0.retain(|(key, _)| is_kept(key));
    }

    pub fn with(mut self, key: &str, value: impl Into<String>) -> Self {
        self.set(key, value);
        self
    }

    pub fn with_some(self, key: &str, value: Option<impl Into<String>>) -> Self {
        value.into_iter().fold(self, |keys, value| keys.with(key, value))
    }

    pub fn with_all(self, others: &Self) -> Self {
        others.iter().fold(self, |keys, (key, value)| keys.with(key, value))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// Of the values.
    pub fn bytes(&self) -> usize {
        self.iter().map(|(_, value)| value.len()).sum()
    }

    pub fn query(&self) -> String {
        let encode = |text| utf8_percent_encode(text, ESCAPED);
        self.iter().map(|(key, value)| format!("{}={}", encode(key), encode(value))).collect::<Vec<_>>().join("&")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// Empty for the bare address.
    pub lab: String,
    pub keys: Keys,
}

impl Link {
    pub fn parse(fragment: &str) -> Self {
        let (lab, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        Self { lab: lab.trim_matches(['#', '/']).to_ascii_lowercase(), keys: Keys::parse(query) }
    }

    /// As it is handed out or stored.
    pub fn versioned(mut self) -> Self {
        self.keys.set("version", VERSION.to_string());
        self
    }

    pub fn fragment(&self) -> String {
        format!("#/{}?{}", self.lab, self.keys.query()).trim_end_matches('?').to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_typed_by_hand_keeps_plus_and_equals() {
        let link = Link::parse("#/systems?eq=2x-y=0;-x+2y=3");
        assert_eq!((link.lab.as_str(), link.keys.get("eq")), ("systems", Some("2x-y=0;-x+2y=3")));
    }

    #[test]
    fn any_value_survives() {
        let link =
            Link { lab: "pca".into(), keys: Keys::default().with("a", "50% & #1\n“é” \\ =+").with("b", "") };
        assert_eq!(Link::parse(&link.fragment()), link);
    }
}
