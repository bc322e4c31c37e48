//! A long list, a few items at a time.

use std::ops::Range;

use yew::prelude::*;

use super::slider::Slider;
use super::{Edit, controls};

#[derive(Properties, PartialEq)]
pub struct PagedProps {
    pub count: usize,
    /// A list of up to twice this many is shown whole.
    pub per_page: usize,
    pub items: Callback<Range<usize>, Html>,
}

#[component]
pub fn Paged(&PagedProps { count, per_page, ref items }: &PagedProps) -> Html {
    let chosen = use_state(|| 0);
    if count <= 2 * per_page {
        return items.emit(0..count);
    }
    let last = (count - 1) / per_page;
    let page = last.min(*chosen);
    let shown = page * per_page..count.min((page + 1) * per_page);
    let caption = format!("{}–{} of {count}", shown.start + 1, shown.end);
    let choose = Callback::from(move |page: usize| chosen.set(page));
    let slid = choose.clone();
    let on_slide = Callback::from(move |edit: Edit<f64>| {
        if let Edit::Live(page) = edit {
            slid.emit(page as usize)
        }
    });
    html! {
        <>
            { items.emit(shown) }
            <div class="pager">
                { controls::icon_button("Earlier rows", controls::BACK_ICON, choose.reform(move |_| page.saturating_sub(1))) }
                { Slider::new("Rows shown", [0.0, last as f64], 1.0, page as f64, caption.clone()).view(on_slide) }
                { controls::icon_button("Later rows", controls::NEXT_ICON, choose.reform(move |_| last.min(page + 1))) }
                <span>{ caption }</span>
            </div>
        </>
    }
}
