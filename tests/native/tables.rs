//! Reading files as people save them.

use eigenscope::labs::lab::Lab;
use eigenscope::table::{Role, read};
use proptest::prelude::*;

use crate::support::{seeded, settled};

const WORKBOOK: &[u8] = include_bytes!("../data/seasons.xlsx");
const CLEAN: &str = "mass,gap,kind\n1200.5,-0.25,é\n980,1.5,b\n15000.25,0.75,é\n2.5,4,b\n";

fn numbers(bytes: &[u8]) -> Vec<Vec<f64>> {
    let columns = read(bytes, None).unwrap().columns.into_iter();
    columns
        .filter_map(|column| {
            column.numbers().filter(|values| !values.iter().all(|value| value.is_nan())).map(<[f64]>::to_vec)
        })
        .collect()
}

struct Analysis {
    rows: usize,
    roles: Vec<Role>,
    coloured_by: Option<usize>,
    incomplete: Option<(usize, usize)>,
    notes: Vec<String>,
    is_finite: bool,
}

fn analysed(text: &[u8]) -> Result<Analysis, String> {
    let session = settled("data=file", text);
    let Some(loaded) = &session.lab.desk.loaded else { return Err(session.lab.failure().unwrap().to_owned()) };
    let cloud = &loaded.scatter.as_ref().unwrap().cloud;
    let scores = (0..cloud.count()).map(|row| cloud.point(row).unwrap().sum());
    Ok(Analysis {
        rows: loaded.fit.chosen.rows.len(),
        roles: loaded.preview.columns.iter().map(|column| column.role).collect(),
        coloured_by: loaded.preview.usual_colour,
        incomplete: loaded.fit.chosen.incomplete,
        notes: loaded.preview.notes.clone(),
        is_finite: scores.chain(loaded.fit.components.variances.clone()).all(f64::is_finite),
    })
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
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16, latin, WORKBOOK.to_vec()]) {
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
    assert_eq!(
        analysis.roles,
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
    assert_eq!(analysis.coloured_by, Some(4));
}

#[test]
fn gaps_drop_their_rows_and_typos_are_named() {
    let analysis = analysed(b"a,b\n1.5,2\nNA,3\n2.5,\n4,1..5\n3,7\n8,1\n9,#N/A\n").unwrap();
    assert_eq!((analysis.rows, analysis.incomplete), (3, Some((4, 1))));
    assert_eq!(analysis.notes, ["“1..5” on line 5 of “b” is not a number and counts as missing."]);
}

#[test]
fn rows_are_kept_or_their_loss_is_noted() {
    let rows = |text: &str| analysed(text.as_bytes()).map(|analysis| (analysis.rows, analysis.notes.concat())).unwrap();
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
        let message = analysed(bytes).err().unwrap();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_sheet_is_chosen_by_name_or_position() {
    for sheet in ["autumn", "3"] {
        let table = read(WORKBOOK, Some(sheet)).unwrap();
        assert_eq!(
            [0, 1].map(|column| (0..5).map(|row| table.columns[column].text(row)).collect::<Vec<_>>().join(" ")),
            ["1.5 3 4.5 2 9", "2  1 7 3"]
        );
    }
    assert!(read(WORKBOOK, Some("Winter")).unwrap_err().contains("“Spring” and “Autumn”"));
}

#[test]
fn a_file_of_many_pieces_is_read_whole_and_its_lines_are_counted() {
    let plain = |row: usize| format!("{row}.5,{}\r\n", row % 7);
    let quoted = |row: usize| format!("{row}.5,\"two\nlines\"\n");
    for (line, lines_each) in [(&plain as &dyn Fn(usize) -> String, 1), (&quoted, 2)] {
        let text = "a,b\n".to_owned() + &(0..400_000).map(line).collect::<String>();
        assert!(numbers(text.as_bytes())[0].iter().copied().eq((0..400_000).map(|row| f64::from(row) + 0.5)));
        let message = read((text + "1,2,3\n").as_bytes(), None).unwrap_err();
        assert!(message.starts_with(&format!("Line {} has 3 values", 400_000 * lines_each + 2)), "{message}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_gives_finite_components_or_a_sentence(text in r#"([-,;.|"\t\n\n 0-9a(e]|[0-9],[0-9]\n|NA|# |total|1e99|\PC){1,40}"#) {
        match analysed(text.as_bytes()) {
            Ok(analysis) => prop_assert!(analysis.is_finite),
            Err(message) => prop_assert!(message.ends_with('.'), "{}", message),
        }
    }

    #[test]
    fn a_damaged_workbook_gives_a_table_or_a_sentence(place in 0..WORKBOOK.len(), byte: u8) {
        let mut bytes = WORKBOOK.to_vec();
        bytes[place] = byte;
        prop_assert!(read(&bytes, None).err().is_none_or(|message| message.ends_with('.')));
    }

    #[test]
    fn the_quick_route_reads_what_the_quoted_one_does(rows in prop::collection::vec(prop::array::uniform3(r"-?[0-9]{1,3}(\.[0-9]{1,2})?(e-?[0-9])?|NA|inf|| 1|1e999"), 1..12)) {
        let text = |quote: &str| rows.iter().map(|row| format!("{quote}{}{quote},{},{}\n", row[0], row[1], row[2])).collect::<String>();
        let [plain, quoted] = ["", "\""].map(|quote| format!("{:?}", numbers(format!("a,b,c\n{}{}", "1.5,2.5,3.5\n".repeat(30), text(quote)).as_bytes())));
        prop_assert_eq!(plain, quoted);
    }
}
