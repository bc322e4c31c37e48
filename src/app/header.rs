//! The bar along the top: the labs, undo, export, settings and Copy link.

use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, Node};
use yew::prelude::*;

use super::command::Command;
use super::export::Format;
use super::settings::{Settings, Theme};
use crate::platform::{self, focus};
use crate::ui::controls;

#[derive(Clone, PartialEq)]
pub struct Tab {
    pub title: &'static str,
    pub fragment: AttrValue,
}

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    pub tabs: Rc<[Tab]>,
    /// `None` on the overview.
    pub current: Option<usize>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_export: bool,
    pub downloads: &'static [&'static str],
    pub settings: Settings,
    pub on_command: Callback<Command>,
}

const LIST_ICON: &str = "M6 8l4 4 4-4";
const UNDO_ICON: &str = "M7 4L3 8l4 4M3 8h9a4.5 4.5 0 010 9H8";
const REDO_ICON: &str = "M13 4l4 4-4 4M17 8H8a4.5 4.5 0 000 9h4";
const EXPORT_ICON: &str = "M10 3v10M6 9l4 4 4-4M4 17h12";
const SETTINGS_ICON: &str = "M3 6h8M15 6h2M3 14h2M9 14h8M13 4v4M7 12v4";
const SEARCH_ICON: &str = "M13 13l4 4M14 9A5 5 0 114 9a5 5 0 0110 0";
const TEACH_ICON: &str = "M3 4h14v9H3zM7 17l2-4M13 17l-2-4";
const LINK_ICON: &str = "M8 12l4-4M9 6l1.5-1.5a3.5 3.5 0 015 5L14 11M11 14l-1.5 1.5a3.5 3.5 0 01-5-5L6 9";

/// An icon on a narrow screen, and its words on a wider screen.
fn face(label: &'static str, icon: &'static str) -> Html {
    html! { <><span title={label}>{ controls::icon(icon) }</span><span class="words">{ label }</span></> }
}

#[component]
pub fn Header(props: &HeaderProps) -> Html {
    let command = |command: Command| props.on_command.reform(move |_: MouseEvent| command.clone());
    let tab = |(index, tab): (usize, &Tab)| {
        let is_current = Some(index) == props.current;
        // The current lab’s own link may lag a gesture behind.
        let onclick = is_current.then_some(|event: MouseEvent| event.prevent_default());
        html! { <a href={&tab.fragment} aria-current={is_current.then_some("page")} {onclick}>{ tab.title }</a> }
    };
    let export = |name: &'static str, wanted: Command| html! { <button disabled={!props.can_export} onclick={command(wanted)}>{ name }</button> };

    let settings = props.settings;
    let configure = |settings: Settings| command(Command::Configure(settings));
    let theme = |(name, theme): (&'static str, Theme)| {
        controls::chip(name, settings.theme == theme, configure(Settings { theme, ..settings }))
    };
    html! {
        <header class="bar">
            <button class="skip" onclick={|_| focus::move_to(".work, .overview").unwrap_or_default()}>{ "Skip to the results" }</button>
            <span class="brand">{ "Eigenscope" }</span>
            <a href="#/overview" aria-current={props.current.is_none().then_some("page")}>{ face("Topics", SEARCH_ICON) }</a>
            <nav aria-label="Labs">
                <div class="tabs">{ for props.tabs.iter().enumerate().map(tab) }</div>
                <Menu face={html! { <>{ props.current.map_or("Labs", |current| props.tabs[current].title) }{ controls::icon(LIST_ICON) }</> }} closes_on_choice=true>
                    { for props.tabs.iter().enumerate().map(tab) }
                </Menu>
            </nav>
            <button disabled={!props.can_undo} onclick={command(Command::Undo)}>{ face("Undo", UNDO_ICON) }</button>
            <button disabled={!props.can_redo} onclick={command(Command::Redo)}>{ face("Redo", REDO_ICON) }</button>
            <Menu face={face("Export", EXPORT_ICON)} closes_on_choice=true>
                { for Format::ALL.map(|(name, format)| export(name, Command::Export(format))) }
                { for props.downloads.iter().enumerate().map(|(index, name)| export(name, Command::Download(index))) }
            </Menu>
            <Menu face={face("Display", SETTINGS_ICON)} closes_on_choice=false>
                <div class="chips" role="group" aria-label="Theme">{ for Theme::ALL.map(theme) }</div>
                { controls::switch("Presenter mode", settings.is_presenting, configure(Settings { is_presenting: !settings.is_presenting, ..settings })) }
                { controls::switch("Snap to tidy numbers", settings.snaps, command(Command::ToggleSnap)) }
            </Menu>
            <button aria-haspopup="dialog" onclick={command(Command::Teach(true))}>{ face("Teach", TEACH_ICON) }</button>
            <button class="primary" onclick={command(Command::CopyLink)}>{ face("Copy link", LINK_ICON) }</button>
        </header>
    }
}

#[derive(Properties, PartialEq)]
struct MenuProps {
    face: Html,
    closes_on_choice: bool,
    children: Html,
}

#[component]
fn Menu(props: &MenuProps) -> Html {
    let (is_open, root, opener) = (use_state_eq(|| false), use_node_ref(), use_node_ref());
    let (setter, within) = (is_open.setter(), root.clone());
    use_effect_with(*is_open, move |&is_open| {
        let close_outside = |kind: &'static str| {
            let (setter, within) = (setter.clone(), within.clone());
            EventListener::new(&platform::document(), kind, move |event| {
                let target = event.target().and_then(|target| target.dyn_into::<Node>().ok());
                setter.set(within.get().is_some_and(|menu| menu.contains(target.as_ref())));
            })
        };
        let listeners = is_open.then(|| ["pointerdown", "focusin"].map(close_outside));
        move || drop(listeners)
    });
    let (setter, returned_to) = (is_open.setter(), opener.clone());
    let close = Callback::from(move |()| {
        returned_to.cast::<HtmlElement>().and_then(|button| button.focus().ok());
        setter.set(false);
    });
    let (on_escape, closes_on_choice, toggled) = (close.clone(), props.closes_on_choice, is_open.clone());
    html! {
        <div class="menu" ref={root} onkeydown={move |event: KeyboardEvent| if event.key() == "Escape" { on_escape.emit(()) }}>
            <button ref={opener} aria-expanded={is_open.to_string()} onclick={move |_| toggled.set(!*toggled)}>{ props.face.clone() }</button>
            if *is_open { <div class="popup" onclick={move |_| if closes_on_choice { close.emit(()) }}>{ props.children.clone() }</div> }
        </div>
    }
}
