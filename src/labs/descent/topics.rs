//! Its cards in the overview.

use crate::labs::lab::Topic;

pub const TOPICS: &[Topic] = &[
    Topic {
        title: "Gradient descent",
        line: "Race momentum, AdaGrad and Adam down a ravine.",
        query: "f=(x^2+10y^2)/2&start=-3.6,1.1&opt=gd,momentum,adagrad,adam&lr=0.17&beta=0.9,0.4,0.9,0.9&steps=60",
        terms: "optimiser optimizer optimisation optimization nesterov rmsprop loss",
        panel: 1,
    },
    Topic {
        title: "The learning rate",
        line: "Too small, just right, and too large.",
        query: "f=x^2&start=-2&opt=gd,gd,gd&lr=0.03,0.35,1.03&steps=12",
        terms: "step size divergence convergence overshoot",
        panel: 2,
    },
    Topic {
        title: "Stochastic descent",
        line: "Fit a line to points, one mini-batch at a time.",
        query: "fit=line&start=-1,-1&opt=gd&lr=0.15&steps=60&batch=3",
        terms: "sgd gradient batch logistic regression noise",
        panel: 0,
    },
    Topic {
        title: "L1 and L2 penalties",
        line: "Why the lasso sets weights to exactly zero, and ridge does not.",
        query: "f=(x-2)^2+2(y-1.2)^2+(x-2)(y-1.2)&start=-1,2.4&opt=gd&lr=0.05&l1=2&view=penalty",
        terms: "regularisation regularization sparsity shrinkage",
        panel: 0,
    },
    Topic {
        title: "A map of rates",
        line: "Every rate and momentum at once, shaded by how soon it arrives.",
        query: "f=(x^2+25y^2)/2&start=-3,1&opt=momentum&lr=0.02&steps=200&view=rates",
        terms: "hyperparameter tuning stability",
        panel: 0,
    },
    Topic {
        title: "Basins",
        line: "Which minimum each start ends in.",
        query: "f=(x^2+y-11)^2+(x+y^2-7)^2&start=-0.5,-1.5&opt=gd&lr=0.01&view=basins",
        terms: "local minima attraction non-convex",
        panel: 0,
    },
];
