//! A lab's pictures and charts: cards side by side on a wide screen, tabs on a narrow one.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::chart::ChartView;
use super::sheet::SheetView;
use super::stage::{Stage, StageEvent};
use super::{Surroundings, controls};
use crate::platform;
use crate::scene::panel::{Arrangement, Content, LegendEntry, Panel};

#[derive(Properties, PartialEq)]
pub struct PanelsProps {
    pub panels: Rc<[Panel]>,
    pub arrangement: Arrangement,
    pub around: Surroundings,
    /// With the index of the panel.
    pub on_event: Callback<(usize, StageEvent)>,
    pub on_snap: Callback<MouseEvent>,
}

#[component]
pub fn Panels(props: &PanelsProps) -> Html {
    let chosen = use_state(|| 0);
    let (bar, calling) = (use_node_ref(), props.panels.iter().rposition(|panel| panel.wants_attention));
    let (choose, tabs) = (chosen.setter(), bar.clone());
    use_effect_with(calling, move |calling| {
        let Some(index) = *calling else { return };
        choose.set(index);
        // The control that caused this may be far below the picture.
        tabs.cast::<Element>()
            .filter(|tabs| tabs.get_bounding_client_rect().top() < 0.0)
            .inspect(|_| platform::scroll_to_top());
    });
    let current = (*chosen).min(props.panels.len().saturating_sub(1));
    let tab = |(index, panel): (usize, &Panel)| {
        let chosen = chosen.setter();
        html! { <button role="tab" aria-selected={(index == current).to_string()} onclick={move |_| chosen.set(index)}>{ &panel.title }</button> }
    };
    let arrangement = match props.arrangement {
        Arrangement::SideBySide => "side-by-side",
        Arrangement::Thirds => "thirds",
        Arrangement::WideAndNarrow => "wide-and-narrow",
        Arrangement::OneAndStack => "one-and-stack",
        Arrangement::RowAndBase => "row-and-base",
        Arrangement::TwoAndStack => "two-and-stack",
    };
    html! {
        <>
            <div class="panel-bar" ref={bar}>
                <div role="tablist" aria-label="Pictures">{ for props.panels.iter().enumerate().map(tab) }</div>
                { controls::switch("Snap", props.around.snaps, props.on_snap.clone()) }
            </div>
            <div class={classes!("panels", arrangement)}>
                { for props.panels.iter().enumerate().map(|(index, panel)| card(index, panel, index == current, props)) }
            </div>
        </>
    }
}

pub fn content(panel: &Panel, around: Surroundings, on_event: Callback<StageEvent>) -> Html {
    match &panel.content {
        Content::Picture(picture) => {
            html! { <Stage picture={picture.clone()} {around} {on_event} /> }
        }
        Content::Chart(_) if !crate::HAS_EVERY_LAB => Html::default(),
        Content::Chart(chart) => html! { <ChartView chart={chart.clone()} {around} /> },
        Content::Sheet(sheet) => html! { <SheetView sheet={sheet.clone()} label={panel.title.clone()} /> },
        Content::Absent(reason) => html! { <p class="absent">{ reason }</p> },
    }
}

fn card(index: usize, panel: &Panel, is_current: bool, props: &PanelsProps) -> Html {
    let content = content(panel, props.around.clone(), props.on_event.reform(move |event| (index, event)));
    let entry = |entry: &LegendEntry| {
        let (onpointerenter, onmouseleave) = props.around.hover(entry.ink);
        html! { <li class={props.around.classes(entry.ink)} {onpointerenter} {onmouseleave}><span aria-hidden="true">{ entry.marker.glyph() }</span>{ &entry.name }</li> }
    };
    let legend =
        html! { if !panel.legend.is_empty() { <ul class="legend">{ for panel.legend.iter().map(entry) }</ul> } };
    let is_picture = matches!(panel.content, Content::Picture(_));
    html! {
        <figure class={classes!("panel", matches!(panel.content, Content::Sheet(_)).then_some("written"), is_current.then_some("current"))} data-panel={index.to_string()} aria-label={panel.description()}>
            { content }
            if is_picture { { legend.clone() } }
            <figcaption>
                <strong>{ &panel.title }</strong><span>{ &panel.hint }</span>
                if !is_picture { { legend } }
            </figcaption>
        </figure>
    }
}
