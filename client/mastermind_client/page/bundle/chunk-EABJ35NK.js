import{M as s,e as i,g as n}from"./chunk-YTMG2MSN.js";function e(t){let a=t.map(({label:r,path:l,note:m,is_main:o})=>i`
<li>
<a class="button ${o?"primary":""}" href=${l} data-subject=${l}
target=${l.includes("#")?"_blank":n} @click=${()=>s(l)}>
<bdi>${r}</bdi> <small>${m}</small>
</a>
</li>`);return i`<ul class="links">${a}</ul>`}export{e as a};
