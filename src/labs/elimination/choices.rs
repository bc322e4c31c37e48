//! The lab's choices, each with its name in links and on the page.

use crate::labs::reader::{self, Reader};
use crate::math::elimination::form::Goal;
use crate::math::elimination::plan::Method;
use crate::math::elimination::practice::Kind;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum View {
    #[default]
    Steps,
    Factors,
    Hand,
    Check,
    Rounding,
}

pub trait Choice: Copy + PartialEq + 'static {
    const KEY: &'static str;
    const ALL: &'static [(&'static str, &'static str, Self)];

    fn names(self) -> (&'static str, &'static str, Self) {
        *Self::ALL.iter().find(|(.., known)| *known == self).expect("every choice is listed")
    }

    fn link_name(self) -> &'static str {
        self.names().0
    }

    fn title(self) -> &'static str {
        self.names().1
    }

    fn take(reader: &mut Reader) -> Option<Self> {
        let names: Vec<(&str, Self)> = Self::ALL.iter().map(|&(name, _, choice)| (name, choice)).collect();
        reader.take(Self::KEY, |text| reader::one_of(&text.trim().replace([' ', '_', '–'], "-"), &names))
    }
}

impl Choice for View {
    const KEY: &'static str = "view";
    const ALL: &'static [(&'static str, &'static str, Self)] = &[
        ("steps", "Steps", Self::Steps),
        ("lu", "LU", Self::Factors),
        ("hand", "By hand", Self::Hand),
        ("check", "Check", Self::Check),
        ("rounding", "Rounding", Self::Rounding),
    ];
}

impl Choice for Method {
    const KEY: &'static str = "method";
    const ALL: &'static [(&'static str, &'static str, Self)] = &[
        ("substitution", "Substitution", Self::Substitution),
        ("equations", "On the equations", Self::Equations),
        ("gauss", "Gauss", Self::Gauss),
        ("pivoting", "Partial pivoting", Self::Pivoting),
        ("gauss-jordan", "Gauss–Jordan", Self::GaussJordan),
        ("inverse", "Inverse", Self::Inverse),
    ];
}

impl Choice for Goal {
    const KEY: &'static str = "goal";
    const ALL: &'static [(&'static str, &'static str, Self)] =
        &[("echelon", "Echelon form", Self::Echelon), ("reduced", "Reduced form", Self::Reduced)];
}

impl Choice for Kind {
    const KEY: &'static str = "practice";
    const ALL: &'static [(&'static str, &'static str, Self)] = &[
        ("unique", "One solution", Self::Unique),
        ("none", "None", Self::None),
        ("many", "Many", Self::Many),
        ("swap", "Needs a swap", Self::Swap),
    ];
}
