//! Answers the PCA lab, from the table and the fit that were last used.

mod colours;
mod files;
mod parts;
mod relatives;

use std::rc::Rc;

use self::parts::Work;
use super::{Answer, Ask, ColumnPreview, Fit, MOST_COMPONENTS, Origin, Preview, Request, Spec};
use crate::jobs::{Progress, Source, datasets};
use crate::math::pca_large;
use crate::math::regression::Regression;
use crate::notation::prose;
use crate::table::frame::Frame;
use crate::table::{self, Role, Table};

#[derive(Default)]
pub struct Workbench {
    opened: Option<Opened>,
    fitted: Option<(Spec, Rc<Fit>)>,
    regression: Option<Regression>,
}

pub struct Opened {
    origin: Origin,
    pub table: Table,
    pub roles: Vec<Role>,
    preview: Preview,
}

impl Workbench {
    /// Whether the table is not at hand. The last one is then let go, to make room.
    pub fn clear_for(&mut self, origin: &Origin) -> bool {
        let is_other = self.opened.as_ref().is_none_or(|opened| opened.origin != *origin);
        if is_other {
            *self = Self::default();
        }
        is_other
    }

    /// `file` is the user's table, if it is not at hand.
    pub fn table(&mut self, origin: &Origin, file: Option<Table>) -> Result<&Opened, String> {
        let same_table = self.opened.take().filter(|opened| opened.origin == *origin);
        Ok(self.opened.insert(same_table.map_or_else(|| open(origin, file), Ok)?))
    }

    pub fn answer(
        &mut self,
        Request { spec, asks }: &Request,
        file: Option<Table>,
        report: &dyn Fn(Progress),
    ) -> Result<Answer, String> {
        self.table(&spec.origin, file)?;
        let Opened { table, roles, preview, .. } = self.opened.as_ref().expect("it was just opened");
        let sent = asks.contains(&Ask::Fit).then(|| preview.clone());
        let same_fit = self.fitted.take().filter(|(fitted, _)| fitted == spec);
        self.regression.take_if(|_| same_fit.is_none());
        let (_, fit) = match same_fit.map_or_else(|| Ok((spec.clone(), Rc::new(fit(table, roles, spec, report)?))), Ok)
        {
            Ok(fitted) => self.fitted.insert(fitted),
            Err(message) => return Ok(Answer { preview: sent, parts: Err(message) }),
        };
        let mut work = Work {
            frame: Frame { table, chosen: &fit.chosen },
            fit,
            spec,
            preview,
            regression: &mut self.regression,
            report,
        };
        Ok(Answer { preview: sent, parts: Ok(asks.iter().map(|ask| work.part(ask)).collect()) })
    }
}

fn open(origin: &Origin, file: Option<Table>) -> Result<Opened, String> {
    let table = match origin.source {
        Source::BuiltIn(dataset) => table::read(datasets::text(dataset).as_bytes(), None)?,
        Source::File(_) => file.expect("the worker reads whatever file the server lacks"),
    };
    let table = if origin.is_transposed { table::transpose(table)? } else { table };
    let roles: Vec<Role> = table.columns.iter().map(table::role).collect();
    let column = |(column, &role): (&table::Column, &Role)| ColumnPreview {
        name: column.name.clone(),
        role,
        start: (0..table.rows.min(4)).map(|row| prose::shorten(&column.text(row), 14)).collect::<Vec<_>>().join(" · "),
        gaps: column.gaps,
    };
    let preview = Preview {
        columns: table.columns.iter().zip(&roles).map(column).collect(),
        rows: table.rows,
        notes: table.notes.clone(),
        dialect: table.dialect.clone(),
        usual_label: table::label_column(&table, &roles),
        usual_colour: table::class_column(&table, &roles),
        doubtful: table::doubtful_column(&table, &roles),
    };
    Ok(Opened { origin: origin.clone(), table, roles, preview })
}

fn fit(table: &Table, roles: &[Role], spec: &Spec, report: &dyn Fn(Progress)) -> Result<Fit, String> {
    let chosen = spec.selection.choose(table, roles)?;
    if chosen.columns.len() < 2 {
        let reason = |place: usize| chosen.reason(place, roles[place]);
        let unused = (0..roles.len()).filter(|place| !chosen.columns.contains(place));
        let reasons = prose::list(
            unused.map(|place| format!("{} is {}", prose::quote(&table.columns[place].name), reason(place))),
        );
        let (found, rest) = (
            if chosen.columns.is_empty() { "none" } else { "only one" },
            if reasons.is_empty() { "" } else { ". Of the rest, " },
        );
        return Err(format!("PCA needs two columns of numbers or more, and found {found}{rest}{reasons}."));
    } else if chosen.rows.len().min(chosen.columns.len()) > MOST_COMPONENTS {
        return Err(format!(
            "The table is too large: rows and columns cannot both pass the limit of {MOST_COMPONENTS}."
        ));
    }
    let report = |share| report(Progress::new("Finding the components", share));
    let components = pca_large::components(&Frame { table, chosen: &chosen }, spec.standardise, spec.route, &report);
    Ok(Fit { components: components.ok_or("The numbers are too large to square.")?, chosen })
}
