//! A sheet of worked mathematics, as HTML.

use std::rc::Rc;

use yew::prelude::*;

use super::{formula, hue_class};
use crate::notation::formula::Formula;
use crate::scene::sheet::{Block, Cell, Mark, Piece, Sheet, Table};

#[derive(Properties, PartialEq)]
pub struct SheetProps {
    pub sheet: Rc<Sheet>,
    pub label: AttrValue,
}

#[component]
pub fn SheetView(SheetProps { sheet, label }: &SheetProps) -> Html {
    let block = |block: &Block| match block {
        Block::Heading(text) => html! { <h2>{ text }</h2> },
        Block::Words(text) => html! { <p>{ text }</p> },
        Block::Line(pieces) => {
            html! { <div class={classes!("line", (pieces.len() > 4).then_some("crowded"))}>{ for pieces.iter().map(piece) }</div> }
        }
        Block::List(formulas) => {
            let is_long =
                formulas.iter().any(|item| item.flattened().iter().any(|part| matches!(part, Formula::Operator(_))));
            html! { <ul class={classes!(is_long.then_some("long"))}>{ for formulas.iter().map(|item| html! { <li>{ formula::light(item) }</li> }) }</ul> }
        }
    };
    html! { <div class="sheet" tabindex="0" role="group" aria-label={label}>{ for sheet.0.iter().map(block) }</div> }
}

fn piece(piece: &Piece) -> Html {
    match piece {
        Piece::Formula(shown) => html! { <span>{ formula::math(shown) }</span> },
        Piece::Arrow(shown) => html! { <span class="arrow">{ formula::math(shown) }</span> },
        Piece::Table(shown) => table(shown),
        Piece::Listing(shown) => html! { <span class="listing">{ table(shown) }</span> },
    }
}

fn table(Table { rows, has_brackets, bar, caption }: &Table) -> Html {
    let cell = |(column, cell): (usize, &Cell)| {
        let mark = match cell.mark {
            Mark::None => None,
            Mark::Pivot => Some("pivot"),
            Mark::Changed => Some("changed"),
            Mark::Wrong => Some("wrong"),
        };
        let class = classes!(mark, cell.ink.and_then(hue_class), (*bar == Some(column)).then_some("barred"));
        html! { <td {class}><span>{ formula::light(&cell.formula) }</span></td> }
    };
    let is_wide = rows.first().is_some_and(|row| row.len() > 5 && *has_brackets);
    html! {
        <span class={classes!("table", is_wide.then_some("wide"))}>
            <table class={if *has_brackets { "matrix" } else { "aligned" }} role="presentation">
                { for rows.iter().map(|row| html! { <tr>{ for row.iter().enumerate().map(cell) }</tr> }) }
            </table>
            <small>{ for caption.iter().map(formula::light) }</small>
        </span>
    }
}
