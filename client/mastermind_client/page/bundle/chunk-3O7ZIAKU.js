import{a as g}from"./chunk-O4MXZIHS.js";import{h as f}from"./chunk-AMJCUDM2.js";import{Ea as m,Ia as $,X as n,_ as c,e as s,fa as d,g as l,oa as p}from"./chunk-GSPBV3IH.js";function q({headings:i,rows:t,caption:a}){return s`
<section class="card" aria-labelledby="standings-title">
<h2 id="standings-title">Standings</h2>
${f("Standings",i,t)}
${a?s`<p class="help">${a}</p>`:l}
</section>`}function A(i,t,a){let{rules:e}=t;return s`
<section class="card" aria-label=${t.title||l} .style=${c(e)}>
${a}
${t.title?s`<h2 aria-live="polite">${t.title}</h2>`:l}
${h(e,t.code)}
<div class="small-boards">${t.boards.map(r=>x(i,e,r))}</div>
${d(e)}
</section>`}function h(i,t){return t===null?l:s`
<div class="secret" role="group" aria-label="The code">
${n(i,[...t])}<span class="caption" aria-hidden="true">The code</span>
</div>`}function x(i,t,{name:a,color:e,members:r,code:v,rows:b,solved:u,status:S,accuracy:y,review:o}){return s`
<div class="small-board" role="group" aria-label=${a} ?data-solved=${u}>
<h3>${m({name:a,color:e})}</h3>
${$(r)}
<p class="muted">${S}</p>
${h(t,v)}
<ol class="rows small">${b.map((T,w)=>p(t,T,w+1))}</ol>
<div class="verdict"><strong>${y}</strong>${o?g(i,t,o):l}</div>
</div>`}export{q as a,A as b};
