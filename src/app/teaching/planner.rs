//! The dialog's page for making a lecture.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::lectern::{Change, Lectern};
use super::lecture::{Lecture, MOST_SCENES, Scene};
use super::sharing::{Shared, file_note};
use super::shelf;
use crate::app::command::Command;
use crate::notation::prose;
use crate::platform::{address, focus};
use crate::ui::controls;

const UP_ICON: &str = "M5 12l5-5 5 5";
const DOWN_ICON: &str = "M5 8l5 5 5-5";
const REPLACE_ICON: &str = "M10 3v8M7 8l3 3 3-3M4 12v4h12v-4";

#[derive(Properties, PartialEq)]
pub struct PlannerProps {
    pub lectern: Lectern,
    /// Whether a lab is on show, which could be saved.
    pub has_scene: bool,
    pub on_command: Callback<Command>,
}

#[component]
pub fn Planner(props @ PlannerProps { lectern, has_scene, on_command }: &PlannerProps) -> Html {
    let (lecture, name) = (&lectern.lecture, use_node_ref());
    let (typed, change) = (name.clone(), on_command.reform(Command::ChangeLecture));
    let onsubmit = change.reform(move |event: SubmitEvent| {
        event.prevent_default();
        let input = typed.cast::<HtmlInputElement>().expect("the form has its box");
        let name = input.value();
        input.set_value("");
        Change::Add(name.trim().to_owned())
    });
    let is_full = lecture.scenes.len() >= MOST_SCENES;
    let others: Vec<_> = shelf::all().into_iter().map(|(_, other)| other).filter(|other| other != &**lecture).collect();
    html! {
        <>
            <p class="note">{ "Set up any lab, and save it as a scene. PageUp and PageDown step through the scenes, and one link holds them all." }</p>
            if *has_scene {
                <form class="labelled" {onsubmit}>
                    <input class="field" ref={name} aria-label="Name of this scene" placeholder="Name this scene" autocomplete="off" />
                    <button class="primary" disabled={is_full}>{ "Save scene" }</button>
                </form>
            }
            if is_full { <p class="notice" role="status">{ format!("A lecture can have up to {MOST_SCENES} scenes.") }</p> }
            if lectern.is_unsaved { <p class="alert" role="alert">{ "This browser will not keep the lecture. Copy its link before you leave." }</p> }
            if !lecture.scenes.is_empty() {
                <div class="labelled"><span>{ "Title" }</span>{ controls::text_field("Title of the lecture", lecture.title.clone(), change.reform(Change::Retitle)) }</div>
                <ol class="scenes">{ for lecture.scenes.iter().enumerate().map(|(index, scene)| row(index, scene, props)) }</ol>
                { lecture.scenes.iter().find_map(|scene| file_note(&scene.link)) }
                <Shared label="Lecture link" copy="Copy lecture link" text={address::absolute(&lecture.link().fragment())}>
                    <button onclick={on_command.reform(|_| Command::LeaveLecture)}>{ "New lecture" }</button>
                    <button onclick={change.reform(|_| Change::Delete)}>{ "Delete" }</button>
                </Shared>
            }
            if let Some((words, ..)) = &lectern.loss {
                <p class="notice" role="status">{ words }{ " " }<button class="link" onclick={change.reform(|_| Change::PutBack)}>{ "Put it back" }</button></p>
            }
            if !others.is_empty() { { controls::section("Your other lectures", links(&others)) } }
        </>
    }
}

pub fn links(lectures: &[Lecture]) -> Html {
    let link = |lecture: &Lecture| {
        let count = prose::count(lecture.scenes.len(), "scene");
        html! { <li><a href={lecture.link().fragment()}>{ lecture.caption() }</a>{ format!(" {count}") }</li> }
    };
    html! { <ul class="links">{ for lectures.iter().map(link) }</ul> }
}

fn row(index: usize, scene: &Scene, PlannerProps { lectern, has_scene, on_command }: &PlannerProps) -> Html {
    let (number, last) = (index + 1, lectern.lecture.scenes.len() - 1);
    let button = |words: String, icon, change: Change| {
        controls::icon_button(words, icon, on_command.reform(move |_| Command::ChangeLecture(change.clone())))
    };
    // The focus goes with the scene, so that a second press moves it further.
    let mover = |way: &'static str, icon, to: usize| {
        let onclick = on_command.reform(move |_| {
            focus::move_to(&format!("[aria-label='Move scene {} {way}']", to + 1));
            Command::ChangeLecture(Change::Swap(index, to))
        });
        controls::icon_button(format!("Move scene {number} {way}"), icon, onclick)
    };
    html! {
        <li aria-current={(index == lectern.place).then_some("step")}>
            <button class="chip" aria-label={format!("Show scene {number}")} title={scene.lab().map(|lab| lab.title)}
                onclick={on_command.reform(move |_| Command::ShowScene(index))}>{ number }</button>
            { controls::text_field(format!("Name of scene {number}"), scene.caption().to_owned(), on_command.reform(move |name| Command::ChangeLecture(Change::Rename(index, name)))) }
            if *has_scene { { button(format!("Replace scene {number} with what is on show"), REPLACE_ICON, Change::Replace(index)) } }
            { mover("up", UP_ICON, index.saturating_sub(1)) }
            { mover("down", DOWN_ICON, number.min(last)) }
            { button(format!("Remove scene {number}"), controls::CLOSE_ICON, Change::Remove(index)) }
        </li>
    }
}
