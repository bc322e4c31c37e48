//! Worked mathematics as data: sentences, formulas and matrices, for the page and for LaTeX alike.

use super::paint::Ink;
use crate::math::exact::Exact;
use crate::notation::formula::Formula;
use crate::notation::{latex, prose, typeset};

/// With more rows or columns than the first, a matrix shows only as many as the second.
const LARGEST_WHOLE: usize = 13;
const IN_A_WINDOW: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet(pub Vec<Block>);

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(String),
    Words(String),
    /// Side by side, wrapping where they must.
    Line(Vec<Piece>),
    /// Many short formulas, in columns.
    List(Vec<Formula>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Formula(Formula),
    /// With what it does written over it.
    Arrow(Formula),
    Table(Table),
    /// With headings across the top and down the side.
    Listing(Table),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mark {
    #[default]
    None,
    Pivot,
    Changed,
    Wrong,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub formula: Formula,
    pub ink: Option<Ink>,
    pub mark: Mark,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub rows: Vec<Vec<Cell>>,
    /// A matrix has them; aligned equations do not.
    pub has_brackets: bool,
    /// The number of columns before a vertical rule.
    pub bar: Option<usize>,
    pub caption: Option<Formula>,
}

impl Cell {
    pub fn new(formula: Formula) -> Self {
        Self { formula, ink: None, mark: Mark::None }
    }
}

/// Which of `count` places to show: all if they fit, else those wanted, their followers and the last. `None` is a gap.
pub fn window(count: usize, wanted: &[usize]) -> Vec<Option<usize>> {
    if count <= LARGEST_WHOLE {
        return (0..count).map(Some).collect();
    }
    let first = wanted.first().copied().unwrap_or(0);
    let mut shown = vec![false; count];
    for place in wanted.iter().copied().chain([count - 1]).chain(first..count).chain((0..first).rev()) {
        if shown.iter().filter(|is_shown| **is_shown).count() < IN_A_WINDOW {
            shown[place.min(count - 1)] = true;
        }
    }
    let mut places: Vec<Option<usize>> = (0..count).map(|place| shown[place].then_some(place)).collect();
    places.dedup();
    places
}

impl Table {
    /// The part of a `height` × `width` matrix around the rows and columns in `focus`.
    pub fn around(
        [height, width]: [usize; 2],
        focus: [&[usize]; 2],
        bar: Option<usize>,
        cell: &dyn Fn(usize, usize) -> Cell,
    ) -> Self {
        let (rows, columns) = (window(height, focus[0]), window(width, focus[1]));
        let cell = |row: Option<usize>, column: Option<usize>| match (row, column) {
            (Some(row), Some(column)) => cell(row, column),
            (None, Some(_)) => Cell::new(Formula::Number("⋮".to_owned())),
            (Some(_), None) => Cell::new(Formula::Number("…".to_owned())),
            (None, None) => Cell::new(Formula::Row(Vec::new())),
        };
        Self {
            bar: bar.and_then(|bar| columns.iter().position(|column| column.is_some_and(|column| column >= bar))),
            rows: rows.into_iter().map(|row| columns.iter().map(|&column| cell(row, column)).collect()).collect(),
            has_brackets: true,
            caption: None,
        }
    }

    pub fn of(rows: &[Vec<Exact>]) -> Self {
        Self::around([rows.len(), rows[0].len()], [&[], &[]], None, &|row, column| {
            Cell::new(typeset::brief(&rows[row][column]))
        })
    }

    pub fn column(entries: impl IntoIterator<Item = Formula>) -> Self {
        Self {
            rows: entries.into_iter().map(|entry| vec![Cell::new(entry)]).collect(),
            has_brackets: true,
            ..Self::default()
        }
    }

    pub fn untinted(mut self) -> Self {
        self.rows.iter_mut().flatten().for_each(|cell| cell.ink = None);
        self
    }

    pub fn named(self, caption: Formula) -> Piece {
        Piece::Table(Self { caption: Some(caption), ..self })
    }

    fn plain_lines(&self) -> Vec<String> {
        let width =
            |column: usize| self.rows.iter().map(|row| row[column].formula.plain().chars().count()).max().unwrap_or(0);
        let cell = |(column, cell): (usize, &Cell)| {
            format!("{} {:>2$}", if self.bar == Some(column) { " |" } else { "" }, cell.formula.plain(), width(column))
        };
        let [open, close] = if self.has_brackets { ["[", " ]"] } else { ["", ""] };
        let row = |row: &Vec<Cell>| format!("{open}{}{close}", row.iter().enumerate().map(cell).collect::<String>());
        self.caption.iter().map(Formula::plain).chain(self.rows.iter().map(row)).collect()
    }

    fn latex(&self) -> String {
        let cell = |cell: &Cell| match cell.mark {
            Mark::Pivot => format!("\\boxed{{{}}}", cell.formula.latex()),
            Mark::Wrong => format!("\\underline{{{}}}", cell.formula.latex()),
            // The braces give a leading sign its spacing, and keep `\\` from taking a bracket as its option.
            _ if !self.has_brackets => format!("{{}}{}", cell.formula.latex()),
            _ => cell.formula.latex(),
        };
        let array = latex::array(self.rows.iter().map(|row| row.iter().map(cell).collect()), self.bar);
        let whole = if self.has_brackets { format!("\\left[{array}\\right]") } else { array };
        self.caption.as_ref().map_or(whole.clone(), |caption| format!("\\underset{{{}}}{{{whole}}}", caption.latex()))
    }
}

impl Piece {
    pub fn sign(sign: &'static str) -> Self {
        Self::Formula(Formula::Relation(sign))
    }
}

impl Sheet {
    pub fn heading(&mut self, text: impl Into<String>) {
        self.0.push(Block::Heading(text.into()));
    }

    pub fn words(&mut self, text: impl Into<String>) {
        self.0.push(Block::Words(text.into()));
    }

    pub fn line(&mut self, pieces: Vec<Piece>) {
        self.0.push(Block::Line(pieces));
    }

    pub fn formula(&mut self, formula: Formula) {
        self.line(vec![Piece::Formula(formula)]);
    }

    pub fn plain_lines(&self) -> Vec<String> {
        let piece = |piece: &Piece| match piece {
            Piece::Formula(formula) | Piece::Arrow(formula) => vec![formula.plain()],
            Piece::Table(table) | Piece::Listing(table) => table.plain_lines(),
        };
        let block = |block: &Block| match block {
            Block::Heading(text) | Block::Words(text) => prose::wrap(text, 64),
            Block::Line(pieces) => pieces.iter().flat_map(piece).collect(),
            Block::List(formulas) => formulas.iter().map(Formula::plain).collect(),
        };
        self.0.iter().flat_map(block).collect()
    }

    /// Each piece is a box of its own in a centred paragraph, so that a long line breaks as it does on the page.
    pub fn latex(&self) -> String {
        let centred =
            |parts: Vec<String>, gap: &str| format!("\\begin{{center}}\n{}\n\\end{{center}}\n\n", parts.join(gap));
        let piece = |piece: &Piece| match piece {
            Piece::Formula(formula) => format!("${{}}{}$", formula.latex()),
            Piece::Arrow(formula) => format!("$\\xrightarrow{{{}}}$", formula.latex()),
            Piece::Table(table) | Piece::Listing(table) => format!("${}$", table.latex()),
        };
        let block = |block: &Block| match block {
            Block::Heading(text) => format!("\\subsection*{{{}}}\n\n", latex::words(text)),
            Block::Words(text) => format!("{}\n\n", latex::words(text)),
            Block::Line(pieces) => centred(pieces.iter().map(piece).collect(), "\n"),
            Block::List(formulas) => {
                centred(formulas.iter().map(|formula| format!("${}$", formula.latex())).collect(), ",\\quad\n")
            }
        };
        self.0.iter().map(block).collect()
    }
}
