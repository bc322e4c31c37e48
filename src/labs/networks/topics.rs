//! Its cards in the overview.

use crate::labs::lab::Topic;

pub const TOPICS: &[Topic] = &[
    Topic {
        title: "Training a network",
        line: "Watch hidden units bend a boundary round the data.",
        query: "layers=6,4&data=circle&act=tanh&init=xavier&epochs=20",
        terms: "neural deep learning mlp perceptron chain rule backpropagation activation relu tanh sigmoid classification epoch",
        panel: 0,
    },
    Topic {
        title: "Initialisation",
        line: "How a signal fades or explodes through the layers.",
        query: "layers=64x10&init=xavier&opt=gd&lr=0.03&view=signal",
        terms: "initialization vanishing exploding gradients xavier glorot kaiming he dead units symmetry weights",
        panel: 0,
    },
    Topic {
        title: "Batch norm",
        line: "Centre and scale each unit, and train at a higher rate.",
        query: "bn=1&layers=16x4&opt=gd&lr=0.1&batch=100&view=norm&epochs=10",
        terms: "batchnorm normalisation normalization",
        panel: 0,
    },
    Topic {
        title: "Overfitting and dropout",
        line: "A network that learns the noise, beside one that drops units.",
        query: "vs=dropout:0.7&size=60&data=moons&noise=0.35&layers=32,32&view=overfit&epochs=150",
        terms: "regularisation regularization generalisation generalization weight decay l1 l2 test loss",
        panel: 0,
    },
    Topic {
        title: "Augmentation",
        line: "Jittered copies stand in for more data.",
        query: "augment=0.4&size=40&data=moons&noise=0.25&layers=32,32&view=augment&epochs=100",
        terms: "data jitter noise",
        panel: 0,
    },
];
