import{a as o,b as r,c as m}from"./chunk-YNZA3IGV.js";import"./app-IVJIBDF3.js";export{r as handoutButton,o as openHandout,m as openHandouts};
