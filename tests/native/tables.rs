//! Reading files as people save them.

use eigenscope::jobs::Source;
use eigenscope::jobs::pca::{Analysis, Request, analyse};
use eigenscope::table::{self, Cells, Role};
use proptest::prelude::*;

use crate::support::seeded;

const CLEAN: &str = "mass,gap,kind\n1200.5,-0.25,é\n980,1.5,b\n15000.25,0.75,é\n2.5,4,b\n";

fn numbers(bytes: &[u8]) -> Vec<Vec<f64>> {
    let columns = table::read(bytes).unwrap().columns.into_iter();
    columns.filter_map(|column| if let Cells::Numbers(values) = column.cells { Some(values) } else { None }).collect()
}

fn analysed(text: &[u8]) -> Result<Analysis, String> {
    analyse(&table::read(text)?, &Request { source: Source::File(0), standardise: true, columns: None })
}

#[test]
fn every_way_of_saving_gives_the_same_numbers() {
    let utf16: Vec<u8> =
        format!("\u{feff}{}", CLEAN.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin: Vec<u8> = CLEAN.chars().map(|character| character as u8).collect();
    let texts = [
        CLEAN.to_owned(),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\r\n\r\n"),
        CLEAN.replace(',', " | "),
        CLEAN.replace(',', "   "),
        CLEAN.replace(',', ";").replace('.', ","),
        CLEAN.replace("mass,gap,kind\n", ""),
        CLEAN.replace("kind\n", "kind\nkg,mm,\n"),
        format!("sep=;\n{}", CLEAN.replace(',', ";")),
        format!("Survey of 2019,,\n,,\n{CLEAN}Total,6,\nSource: a notebook\n"),
        format!("# made by a logger\n{CLEAN}").replace("2.5,4", "mass,gap,kind\n2.5,4"),
        "mass,gap\n\"1,200.5\",−0.25\n$980,+1.5\n\"15,000.25\",.75\n2.5,4e0\n".to_owned(),
        "mass;gap\n1200,5;0,25-\n980;1,5\n15000,25;0,75\n2,5;4\n".to_owned(),
        "mass;gap\n1.200,5;(0,25)\n980;1,5\n15 000,25;0,75\n2,5;4\n".to_owned(),
        "\"mass\" \"gap\"\n\"r 1\" 1200.5 -0.25\n\"r 2\" 980 1.5\n\"r 3\" 15000.25 0.75\n\"r 4\" 2.5 4\n".to_owned(),
        "2019,2020,2021\n1200.5,-0.25,a\n980,1.5,b\n15000.25,0.75,c\n2.5,4,d\n".to_owned(),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16, latin]) {
        assert_eq!(
            numbers(&bytes),
            [[1200.5, 980.0, 15000.25, 2.5], [-0.25, 1.5, 0.75, 4.0]],
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn what_is_not_a_measurement_is_left_out() {
    let rows = (0..24).map(|row| {
        format!(
            "{row},{},{},7,{},{}.5,{},2020-01-{row:02}\n",
            row * 31 % 97,
            2007 + row % 3,
            row % 2,
            row * row,
            row * 7 % 5
        )
    });
    let text = format!("n,PlantId,year,batch,class,height,number of buds,date\n{}", rows.collect::<String>());
    let analysis = analysed(text.as_bytes()).unwrap();
    let roles: Vec<Role> = analysis.columns.iter().map(|column| column.role).collect();
    assert_eq!(
        roles,
        [
            Role::Counter,
            Role::Id,
            Role::Year,
            Role::Constant,
            Role::ClassCode,
            Role::Measure,
            Role::Measure,
            Role::Text
        ]
    );
    assert_eq!(analysis.classes.unwrap().0, "class");
}

#[test]
fn gaps_drop_their_rows_and_typos_are_named() {
    let analysis = analysed(b"a,b\n1.5,2\nNA,3\n2.5,\n4,1..5\n3,7\n8,1\n9,#N/A\n").unwrap();
    assert_eq!((analysis.scores.len(), analysis.incomplete), (3, Some((4, "b".to_owned()))));
    assert_eq!(analysis.notes, ["“1..5” on line 5 of “b” is not a number and counts as missing."]);
}

#[test]
fn rows_are_kept_or_their_loss_is_noted() {
    let rows = |text: &str| {
        analysed(text.as_bytes()).map(|analysis| (analysis.scores.len(), analysis.notes.concat())).unwrap()
    };
    assert_eq!(
        rows("rating,a,b\naverage,1.5,2\ngood,3,1\naverage,2,7\npoor,5,5\ngood,1,1\ngood,2,0\npoor,9,1\naverage,4,4\n"),
        (8, String::new())
    );
    assert_eq!(rows("town,2000,2010,2015\na,1.5,2,4\nb,3,1,2\nc,2,7,1\nd,5,5,0\n"), (4, String::new()));
    assert_eq!(
        rows("a,b\n1.5,<0.5\n3,1\n2.5,7\n5,5\n"),
        (3, "Line 2, “1.5 <0.5”, was skipped as not data.".to_owned())
    );
}

#[test]
fn unusable_files_are_refused_with_their_cause() {
    let cases: [(&[u8], &str); 6] = [
        (b"a,b,note\n1.5,2,x\n3,1,y\n2,2,y\n4,7,\"big\n2,8,z\n", "Line 5 opens a quotation mark"),
        (b" \n", "empty"),
        (b"PK\x03\x04\0\0\0", "not a text file"),
        (b"name,town\nash,Ely\noak,Rye\n", "two columns of numbers"),
        (b"a,b\n1.5,2\n", "two complete rows"),
        (b"a,b\r\n1.5,2\r\n3,1\r\n4,1,5\r\n2,8\r\n", "Line 4 has 3 values"),
    ];
    for (bytes, cause) in cases {
        let message = analysed(bytes).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_gives_finite_components_or_a_sentence(text in r#"([-,;.|"\t\n\n 0-9a(e]|[0-9],[0-9]\n|NA|# |total|1e99|\PC){0,40}"#) {
        match analysed(text.as_bytes()) {
            Ok(analysis) => prop_assert!(analysis.scores.iter().flatten().chain(&analysis.components.variances).all(|value| value.is_finite())),
            Err(message) => prop_assert!(message.ends_with('.'), "{}", message),
        }
    }
}
