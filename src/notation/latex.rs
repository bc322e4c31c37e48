//! LaTeX that pdflatex compiles with only amsmath, whatever letters the user chose.

use super::characters::{DIGITS, SUBSCRIPTS, SUPERSCRIPTS, translate};

/// From α to ω, in the order of Unicode.
const GREEK: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi - pi rho varsigma sigma tau upsilon phi chi psi omega";

const SIGNS: &[(char, &str)] = &[
    ('−', "-"),
    ('×', "\\times "),
    ('·', "\\cdot "),
    ('≈', "\\approx "),
    ('≠', "\\neq "),
    ('±', "\\pm "),
    ('←', "\\leftarrow "),
    ('→', "\\rightarrow "),
    ('↔', "\\leftrightarrow "),
    ('…', "\\ldots "),
    ('⋮', "\\vdots "),
    ('ᵀ', "{}^{T}"),
    ('ᴴ', "{}^{H}"),
    ('Σ', "\\Sigma "),
    ('Δ', "\\Delta "),
    ('ħ', "\\hbar "),
    ('µ', "\\mu "),
    ('Ψ', "\\Psi "),
    ('√', "\\surd "),
    ('≥', "\\geq "),
    ('⟨', "\\langle "),
    ('⟩', "\\rangle "),
    ('°', "{}^{\\circ}"),
    ('✓', "\\surd "),
    ('✗', "\\times "),
    ('∇', "\\nabla "),
    ('∂', "\\partial "),
    ('′', "'"),
    ('″', "''"),
    ('‖', "\\|"),
    ('|', "|"),
    ('<', "<"),
    ('>', ">"),
    ('\\', "\\backslash "),
    ('~', "\\sim "),
    ('^', "\\wedge "),
];

pub fn greek_letter(name: &str) -> Option<char> {
    ('α'..='ω').zip(GREEK.split(' ')).find(|(_, known)| *known == name).map(|(letter, _)| letter)
}

fn greek_name(letter: char) -> Option<&'static str> {
    ('α'..='ω').zip(GREEK.split(' ')).find(|(known, name)| *known == letter && *name != "-").map(|(_, name)| name)
}

/// For use between dollar signs. A letter that the standard fonts lack is given by its code.
pub fn mathematics(text: &str) -> String {
    let mut latex = String::new();
    let script_of = |character: char| [SUPERSCRIPTS, SUBSCRIPTS].into_iter().find(|script| script.contains(character));
    for run in
        text.chars().collect::<Vec<_>>().chunk_by(|a, b| script_of(*a).is_some() && script_of(*a) == script_of(*b))
    {
        let character = run[0];
        latex += &match (script_of(character), SIGNS.iter().find(|(sign, _)| *sign == character), greek_name(character))
        {
            (Some(script), ..) => {
                let mark = if script == SUPERSCRIPTS { '^' } else { '_' };
                format!("{{}}{mark}{{{}}}", translate(&String::from_iter(run), script, DIGITS))
            }
            (_, Some((_, sign)), _) => (*sign).to_owned(),
            (.., Some(name)) => format!("\\{name} "),
            _ if "#$%&_{}".contains(character) => format!("\\{character}"),
            _ if character.is_whitespace() => "\\ ".to_owned(),
            _ if character.is_ascii_graphic() => character.to_string(),
            _ if "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿß".contains(character) => {
                format!("\\textit{{{character}}}")
            }
            _ => format!("\\mathrm{{u{:04X}}}", u32::from(character)),
        };
    }
    latex
}

/// For use in a paragraph.
pub fn words(text: &str) -> String {
    let piece = |character: char| match character {
        '“' => "``".to_owned(),
        '”' => "''".to_owned(),
        '’' => "'".to_owned(),
        '–' => "--".to_owned(),
        _ if character.is_whitespace() => " ".to_owned(),
        _ if character.is_ascii_alphanumeric() || ".,:;!?()[]'/-+=".contains(character) => character.to_string(),
        _ => format!("${}$", mathematics(&character.to_string())),
    };
    // Joined, because two dollar signs together would start a display.
    text.chars().map(piece).collect::<String>().replace("$$", " ")
}

/// `bar` is the number of columns before a vertical rule.
pub fn array(rows: impl IntoIterator<Item = Vec<String>>, bar: Option<usize>) -> String {
    let rows: Vec<Vec<String>> = rows.into_iter().collect();
    let mut columns = "r".repeat(rows.first().map_or(1, Vec::len));
    if let Some(bar) = bar.filter(|bar| *bar < columns.len()) {
        columns.insert(bar, '|');
    }
    let rows: Vec<String> = rows.into_iter().map(|row| row.join(" & ")).collect();
    format!("\\begin{{array}}{{{columns}}} {} \\end{{array}}", rows.join(" \\\\[2pt]\n"))
}

pub fn matrix(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    format!("\\left[{}\\right]", array(rows, None))
}

pub fn document(body: &str) -> String {
    format!(
        "\\documentclass{{article}}\n\\usepackage{{amsmath}}\n\\allowdisplaybreaks\n\\setlength{{\\parindent}}{{0pt}}\n\\begin{{document}}\n\n{body}\n\\end{{document}}\n"
    )
}
