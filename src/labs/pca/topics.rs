//! Its cards in the overview.

use crate::labs::lab::Topic;

pub const TOPICS: &[Topic] = &[
    Topic {
        title: "Principal components",
        line: "Drag a cloud, and find the axis that keeps the most variance.",
        query: "data=cloud",
        terms: "pca covariance projection dimensionality reduction",
        panel: 0,
    },
    Topic {
        title: "PCA of a table",
        line: "Scores, loadings and a scree plot, for these flowers or your own file.",
        query: "data=iris",
        terms: "csv excel xlsx data iris wine penguins standardise standardize explained variance",
        panel: 0,
    },
    Topic {
        title: "Loadings and biplots",
        line: "Which columns each component is made of.",
        query: "data=wine&view=loadings",
        terms: "correlation weights",
        panel: 0,
    },
    Topic {
        title: "Compression",
        line: "Rebuild a photograph from a few components.",
        query: "data=photo",
        terms: "image picture reconstruction low rank",
        panel: 1,
    },
    Topic {
        title: "Eigen-digits",
        line: "Handwritten digits as a mean and a few patterns.",
        query: "data=digits&view=digits&k=4",
        terms: "eigenfaces mnist handwriting reconstruction",
        panel: 0,
    },
    Topic {
        title: "Fisher’s discriminant",
        line: "The axis that parts two classes is not the axis of most variance.",
        query: "data=classes&view=fisher",
        terms: "lda linear discriminant analysis classification",
        panel: 0,
    },
    Topic {
        title: "Factor analysis",
        line: "A few hidden traits behind many answers.",
        query: "data=questionnaire&view=factors&k=2",
        terms: "varimax uniqueness communality",
        panel: 1,
    },
    Topic {
        title: "Regression on components",
        line: "Predict a column, and choose k by cross-validation.",
        query: "target=1&data=wine&view=regression",
        terms: "pcr r squared held out",
        panel: 1,
    },
    Topic {
        title: "Latent variables",
        line: "Probabilistic PCA beside a mixture of Gaussians.",
        query: "data=clumps&view=latent",
        terms: "em expectation maximisation maximization gmm k-means clustering clusters generative likelihood",
        panel: 1,
    },
];
