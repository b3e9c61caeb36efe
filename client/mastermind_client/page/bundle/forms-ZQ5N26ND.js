import{D as L,b as m,ba as W,ca as S,d as g,da as _,i as p,k,y as $}from"./chunk-NV5V7NIO.js";function C(o,t){let e=async r=>{var n;if(await o.startAfresh(r))return"";let a=((n=o.notice)==null?void 0:n.text)??$.message;return o.notify(null),a};return F(o,t,{title:t.title,button:"Start",carryOut:e})}async function F(o,t,e){var v,x,O;let r=await W();if(r===null){o.notify({text:$.message,tone:"bad"});return}if(o.isClosed||document.querySelector("dialog[open]"))return;let a=new p,n=`options:${t.title}`,s=k.recall(n),i=((v=t.presets)==null?void 0:v.call(t,r))??r.presets,l=new _({...r,presets:i},f);l.rules=(s==null?void 0:s.rules)??l.rules,l.settings={hard:(s==null?void 0:s.hard)??!1};let u=r.fields.filter(t.hasField),d=(x=t.levels)==null?void 0:x.call(t,r),b=(s==null?void 0:s.level)??t.usualLevel??(d==null?void 0:d[0].value),z=(O=e.fields)==null?void 0:O.call(e,r),h="",c=!1;async function D(y){if(y.preventDefault(),c)return;let w={rules:l.rules,level:b,hard:l.settings.hard};c=!0,f(),h=await e.carryOut(w,new FormData(y.target)),c=!1,f(),h===""&&(k.remember(n,w),a.close())}function f(){let w=m`
<form class="sheet-body" @submit=${D}>
${z}
${d?S("Level",d,b,M=>{b=M,f()}):g}
${l.draw(u)}
<div class="form-foot">
${h&&!c?m`<p class="bad" role="alert">${h}</p>`:g}
<button class="primary" ?data-unready=${c}>${c?"Working on it\u2026":e.button}</button>
</div>
</form>`;a.show(e.title,w)}f(),await a.closed}async function N(o,t){let e;await F(o,t,{title:"Worksheet",button:"Make it",fields:T,carryOut:async({rules:a,level:n},s)=>{let i={type:"make_worksheet",rules:a,level:n,count:Number(s.get("count"))},{replies:l,refusal:u}=await o.asker.askAsMe(i);return e=l[0],(u==null?void 0:u.message)??""}}),e&&await q(e)}function T({most_on_a_worksheet:o}){return m`
<label class="field">How many puzzles, from 1 to ${o}
<input name="count" type="number" inputmode="numeric" required min="1" max=${o} value="6">
</label>`}async function q({body:o,file:t}){let e=document.createElement("div");e.className="printout worksheet";let r=e.attachShadow({mode:"open"});r.innerHTML=`<link rel="stylesheet" href="/static/worksheet.css">${o}`;let a=new Promise(i=>{Object.assign(r.firstElementChild,{onload:i,onerror:i})});document.body.prepend(e),await a;let n=new p,s=m`
<div class="sheet-body">
<p>The answer key starts on a page of its own, after the puzzles.</p>
<button class="primary" autofocus @click=${()=>print()}>Print it</button>
<button @click=${()=>L(t)}>Save it as a file</button>
</div>`;n.show("Your worksheet is ready",s),await n.closed,e.remove()}export{N as askForWorksheet,C as showOptions};
