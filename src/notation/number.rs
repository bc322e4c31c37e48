//! Numbers as people write them.

use dashu_int::{IBig, UBig};

use super::characters::{DIGITS, SUPERSCRIPTS, translate};
use super::latex;
use crate::math::exact::{self, Exact};

/// At most `digits` significant digits, with a true minus sign; very large and small values as `2.2×10⁻⁶`.
pub fn rounded(value: f64, digits: usize) -> String {
    if !value.is_finite() {
        return if value.is_nan() {
            "undefined"
        } else if value > 0.0 {
            "∞"
        } else {
            "−∞"
        }
        .to_owned();
    }
    let scientific = format!("{:.*e}", digits - 1, value);
    let (mantissa, exponent) = scientific.split_once('e').expect("the format has an exponent");
    let trimmed = |text: &str| {
        if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { text }.to_owned()
    };
    let text = match (exponent.parse::<i32>().unwrap_or(0), trimmed(mantissa)) {
        _ if value == 0.0 => "0".to_owned(),
        (decade @ -4..=5, _) if decade < digits as i32 => {
            trimmed(&format!("{value:.*}", (digits as i32 - 1 - decade) as usize))
        }
        (decade @ 0..=5, _) => mantissa.replace('.', "") + &"0".repeat(decade as usize + 1 - digits),
        (_, mantissa) if mantissa == "1" => power_of_ten(exponent),
        (_, mantissa) => format!("{mantissa}×{}", power_of_ten(exponent)),
    };
    text.replace('-', "−")
}

/// As [`rounded`], for a value that may be beyond the range of floats.
pub fn rounded_exact(value: &Exact, digits: usize) -> String {
    let float = exact::float(value);
    if float.is_normal() || value.is_zero() {
        return rounded(float, digits);
    }
    let decade = exact::decade(value);
    format!(
        "{}×{}",
        rounded(exact::float(&(value * exact::decimal(1, -decade))), digits),
        power_of_ten(&decade.to_string())
    )
}

pub fn superscript(whole: impl ToString) -> String {
    translate(&whole.to_string(), DIGITS, SUPERSCRIPTS)
}

fn power_of_ten(exponent: &str) -> String {
    format!("10{}", superscript(exponent))
}

/// As [`rounded`], in LaTeX.
pub fn latex(value: f64, digits: usize) -> String {
    latex::mathematics(&rounded(value, digits))
}

/// `(1.5, −2)`, or the bare number if there is one.
pub fn tuple(values: &[f64], digits: usize) -> String {
    let joined = values.iter().map(|&value| rounded(value, digits)).collect::<Vec<_>>().join(", ");
    if values.len() == 1 { joined } else { format!("({joined})") }
}

/// A fraction as `72.9%`. Only the whole is 100% and only nothing is 0%.
pub fn percent(fraction: f64) -> String {
    match fraction {
        1e-12..0.0005 => "<0.1%".to_owned(),
        0.9995..0.999_999_999_999 => ">99.9%".to_owned(),
        _ => format!("{}%", (fraction * 1000.0).round() / 10.0 + 0.0),
    }
}

/// The shortest text that reads back as the same float.
pub fn typed(value: f64) -> String {
    if value == 0.0 || (1e-6..1e15).contains(&value.abs()) { (value + 0.0).to_string() } else { format!("{value:e}") }
}

pub fn typed_list(values: impl IntoIterator<Item = f64>) -> String {
    values.into_iter().map(typed).collect::<Vec<_>>().join(",")
}

/// The digits of `|value|`, if it is a decimal that is no harder to read than its fraction.
pub fn short_decimal(value: &Exact) -> Option<String> {
    if value.is_int() {
        return Some(value.numerator().to_string().replace('-', ""));
    }
    let places = (1..=20).find(|&places| (UBig::from(10u8).pow(places) % value.denominator()).is_zero())?;
    let digits: IBig = (exact::magnitude(value) * exact::decimal(1, places as i32)).trunc();
    let padded = format!("{:0>width$}", digits.to_string(), width = places + 1);
    let (whole, fraction) = padded.split_at(padded.len() - places);
    match places {
        4.. if *value.denominator() < UBig::from(100u8) => None,
        _ => Some(format!("{whole}.{fraction}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floats_are_rounded_and_typeset() {
        let printed = [0.1 + 0.2, -0.0, -1234.5, 2.2e-6, 1e9, 999_999.9].map(|value| rounded(value, 3));
        assert_eq!(printed, ["0.3", "0", "−1230", "2.2×10⁻⁶", "10⁹", "10⁶"]);
    }

    #[test]
    fn percentages_do_not_round_to_all_or_nothing() {
        assert_eq!([0.0, 0.0001, 0.7296, 0.9999, 1.0].map(percent), ["0%", "<0.1%", "73%", ">99.9%", "100%"]);
    }
}
