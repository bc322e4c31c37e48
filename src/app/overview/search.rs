//! Finds topics and examples by words. No browser is needed to run this.

use crate::app::registry::Contents;
use crate::labs::lab::{Example, Topic};

/// Words that say nothing of the subject.
const FILLERS: [&str; 9] = ["a", "an", "and", "is", "of", "on", "the", "what", "with"];

const ENDINGS: [&str; 6] = ["e", "ed", "er", "ing", "ion", "ation"];

/// Lower case, and without the s of a plural.
fn words(text: &str) -> Vec<String> {
    let stem = |word: &str| word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word).to_owned();
    let lower = text.to_lowercase();
    let all = lower.split(|own: char| !own.is_alphanumeric()).filter(|word| !word.is_empty() && *word != "s");
    all.map(stem).collect()
}

/// For each word of the query, unless it is missing. Earlier fields, and whole words, score more.
fn scores(query: &str, fields: &[&str]) -> Vec<Option<usize>> {
    let fields: Vec<Vec<String>> = fields.iter().map(|field| words(field)).collect();
    let best = |wanted: &String| {
        let likeness = |word: &String| match word.strip_prefix(wanted.as_str()) {
            Some(rest) => Some(if rest.is_empty() { 2 } else { 1 }),
            // “Converging” for “converge”, but not “eigenvalue” for “eigen”.
            None => wanted
                .strip_prefix(word.trim_end_matches('e'))
                .filter(|ending| word.len() > 3 && ENDINGS.contains(ending))
                .map(|_| 1),
        };
        let in_field =
            |(field, weight): (&Vec<String>, usize)| Some(field.iter().filter_map(likeness).max()? + 2 * weight);
        fields.iter().zip((1..=fields.len()).rev()).filter_map(in_field).max()
    };
    let wanted = words(query);
    wanted.iter().filter(|word| wanted.len() == 1 || !FILLERS.contains(&word.as_str())).map(best).collect()
}

/// Those with the most of the words, the best first; for an empty query, all of them in order.
pub fn topics(labs: &'static [Contents], query: &str) -> Vec<(&'static Contents, &'static Topic)> {
    let all = labs.iter().flat_map(|lab| lab.topics.iter().map(move |topic| (lab, topic)));
    let all =
        Vec::from_iter(all.map(|(lab, topic)| {
            (scores(query, &[topic.title, topic.terms, topic.line, lab.about.title]), (lab, topic))
        }));
    // A word that few topics have says more: “Jacobian matrix” is about the Jacobian.
    let weighed = |(word, score): (usize, &Option<usize>)| {
        Some(1_000 * (*score)? / all.iter().filter(|(scores, _)| scores[word].is_some()).count())
    };
    let scored = all.iter().map(|(scores, topic)| {
        let missing = scores.iter().filter(|score| score.is_none()).count();
        ((missing, scores.iter().enumerate().filter_map(weighed).sum::<usize>()), *topic)
    });
    let mut found: Vec<_> = scored.filter(|((missing, score), _)| *missing == 0 || *score > 0).collect();
    found.sort_by_key(|((missing, score), _)| (*missing, std::cmp::Reverse(*score)));
    let fewest = found.first().map_or(0, |((missing, _), _)| *missing);
    found.into_iter().take_while(|((missing, _), _)| *missing == fewest).map(|(_, topic)| topic).collect()
}

/// Without those that are topics too.
pub fn examples(labs: &'static [Contents], query: &str) -> Vec<(&'static Contents, &'static Example)> {
    let all = labs.iter().flat_map(|lab| lab.about.examples.iter().map(move |example| (lab, example)));
    let all = all.filter(|(lab, example)| lab.topics.iter().all(|topic| topic.query != example.query));
    let has_all = |scores: Vec<Option<usize>>| !scores.is_empty() && !scores.contains(&None);
    all.filter(|(_, example)| has_all(scores(query, &[example.name]))).collect()
}
