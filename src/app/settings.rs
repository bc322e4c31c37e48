//! The user's preferences, kept in this browser in the same form as a link's keys.

use crate::notation::link::Keys;
use crate::platform::storage::Store;
use crate::platform::theme;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [(&str, Self); 3] = [("System", Self::System), ("Light", Self::Light), ("Dark", Self::Dark)];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub theme: Theme,
    pub is_presenting: bool,
    pub snaps: bool,
}

impl Settings {
    pub fn load() -> Self {
        let keys = Keys::parse(&Store::Lasting.get("settings").unwrap_or_default());
        let saved = Theme::ALL
            .into_iter()
            .find(|(name, _)| keys.get("theme").is_some_and(|saved| saved.eq_ignore_ascii_case(name)));
        Self {
            theme: saved.map_or(Theme::System, |(_, theme)| theme),
            is_presenting: keys.get("presenter") == Some("1"),
            snaps: keys.get("snap") != Some("0"),
        }
    }

    pub fn save(&self) {
        let (theme, _) = Theme::ALL[self.theme as usize];
        let text = format!(
            "version=1&theme={}&presenter={}&snap={}",
            theme.to_ascii_lowercase(),
            u8::from(self.is_presenting),
            u8::from(self.snaps)
        );
        Store::Lasting.set("settings", &text);
    }

    pub fn is_dark(&self) -> bool {
        self.theme == Theme::Dark || (self.theme == Theme::System && theme::prefers_dark())
    }

    /// How much larger type and lines are drawn.
    pub fn weight(&self) -> f64 {
        theme::type_scale() * if self.is_presenting { 1.15 } else { 1.0 }
    }
}
